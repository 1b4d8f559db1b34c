package io.turnwise.bots.nnue;

import io.turnwise.bots.common.Trained;
import io.turnwise.rules.Game;
import io.turnwise.rules.Pieces;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An immutable evaluation: one layer of rectified neurons, which looks at the position as the mover sees it and as the
 * opponent does. Both views' weighted total, plus the weights of any {@link Patterns}, is the log-odds of winning.
 *
 * <p>Four 16-bit neurons share a {@code long}, and are added, rectified and weighted at once, on any JVM and processor.
 * A word is the plain sum of its shifted, signed lanes.
 */
public final class Network {
    public static final String EXTENSION = ".weights";

    /** The weight that stands for log-odds of 1. */
    public static final int WEIGHT_SCALE = 1024;

    /** The score that stands for log-odds of 1. */
    public static final int SCORE_SCALE = 256;

    /** How many neurons share a {@code long}. A width is a multiple of it. */
    public static final int LANES = 4;

    /** Added to every neuron, so that lanes never borrow from each other and the top bit says "not negative". */
    private static final long LANE_TOPS = 0x8000_8000_8000_8000L;

    private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;

    private final Features features;
    private final short[] pieceValues;
    private final Weights weights;
    private final int[] patternOffsets;

    // A view has first the neurons' words, and then the patterns'.
    private final int neuronWords;
    private final int viewWords;

    /** Whether the opponent's view counts at all. */
    private final boolean bothViews;

    private final long[][] rowsByFeature;
    private final long[] emptyAccumulator;
    private final long[] termRows;

    // By mover and word of an accumulator: the output weights of two lanes, crossed over, so that one multiplication
    // leaves the sum of both products in the upper half.
    private final long[][] evenOutputs;
    private final long[][] oddOutputs;

    /** @param pieceValues the worth of each kind as a score, by which captures are ordered */
    public Network(Features features, short[] pieceValues, Weights weights) {
        this.features = features;
        this.pieceValues = pieceValues.clone();
        this.weights = weights;
        int patterns = weights.patterns.length == 0 ? 0 : features.patterns().count();
        patternOffsets =
                IntStream.range(0, patterns).map(features.patterns()::offset).toArray();
        neuronWords = weights.width() / LANES;
        viewWords = neuronWords + (patterns + LANES - 1) / LANES;
        bothViews = IntStream.range(weights.width(), weights.outputs.length).anyMatch(i -> weights.outputs[i] != 0);

        var views = new long[features.rows()][];
        Arrays.setAll(views, this::packRow);
        rowsByFeature = new long[features.count()][];
        for (int feature = 0; feature < features.count(); feature++) {
            rowsByFeature[feature] = Arrays.copyOf(views[features.row(0, feature)], 2 * viewWords);
            System.arraycopy(views[features.row(1, feature)], 0, rowsByFeature[feature], viewWords, viewWords);
        }
        emptyAccumulator = new long[2 * viewWords];
        Arrays.setAll(emptyAccumulator, word -> word % viewWords < neuronWords ? LANE_TOPS : 0);
        termRows = new long[weights.terms.length == 0 ? 0 : features.terms() * TermSums.WORDS];
        for (int lane = 0; lane < weights.terms.length; lane++) {
            addLane(termRows, lane, weights.terms[lane]);
        }
        evenOutputs = new long[][] {packOutputs(0, 0), packOutputs(1, 0)};
        oddOutputs = new long[][] {packOutputs(0, 1), packOutputs(1, 1)};
    }

    private long[] packRow(int row) {
        int width = weights.width();
        var words = new long[viewWords];
        for (int neuron = 0; neuron < width; neuron++) {
            addLane(words, neuron, weights.hidden[row * width + neuron]);
        }
        for (int pattern = 0; pattern < patternOffsets.length; pattern++) {
            addLane(words, width + pattern, features.patterns().digit(pattern, row));
        }
        return words;
    }

    private static void addLane(long[] words, int lane, long value) {
        words[lane / LANES] += value << (Short.SIZE * (lane % LANES));
    }

    private long[] packOutputs(int mover, int firstLane) {
        var words = new long[2 * viewWords];
        for (int side = 0; side < 2; side++) {
            for (int word = 0; word < neuronWords; word++) {
                int neuron = (side ^ mover) * weights.width() + LANES * word + firstLane;
                words[side * viewWords + word] = ((long) weights.outputs[neuron] << 32) + weights.outputs[neuron + 2];
            }
        }
        return words;
    }

    /** The game's evaluation, if {@code GAME.weights} is among the {@link Trained} files. */
    public static Optional<Network> trained(Game game) {
        return Trained.read(game, EXTENSION).map(bytes -> fromBytes(game, bytes));
    }

    /** An evaluation that counts pieces, all kinds alike. */
    public static Network countingPieces(Features features) {
        var values = new short[features.kinds()];
        Arrays.fill(values, (short) (SCORE_SCALE / 2));
        return material(features, values);
    }

    /** An evaluation that only adds up the piece values that this one has learned. */
    public Network materialOnly() {
        return material(features, pieceValues);
    }

    private static Network material(Features features, short[] values) {
        var weights = new short[features.rows() * LANES];
        for (int side = 0; side < 2; side++) {
            for (int slot = 0; slot < features.slots(); slot++) {
                for (int state = 1; state <= features.states(slot); state++) {
                    int score = features.balance(side, slot, state) * values[Pieces.kind(features.code(slot, state))];
                    int first = features.row(side, features.feature(slot, state)) * LANES;
                    weights[first] = (short) (score * (WEIGHT_SCALE / SCORE_SCALE));
                    weights[first + 1] = (short) -weights[first];
                }
            }
        }
        return new Network(features, values, Weights.ofOneView(LANES, weights, new short[0]));
    }

    /**
     * The network that {@link #toBytes()} wrote.
     *
     * @throws IllegalArgumentException if the bytes are anything else, or are for another game
     */
    public static Network fromBytes(Game game, byte[] bytes) {
        return WeightsFile.read(game, bytes);
    }

    public byte[] toBytes() {
        return WeightsFile.write(features, pieceValues, weights);
    }

    public Features features() {
        return features;
    }

    /** The worth of a piece as a score; 0 for {@link Pieces#NONE}. */
    public int pieceValue(int code) {
        return code == Pieces.NONE ? 0 : pieceValues[Pieces.kind(code)];
    }

    /** The worth of each kind as a score. */
    public int[] pieceValues() {
        return IntStream.range(0, pieceValues.length)
                .map(kind -> pieceValues[kind])
                .toArray();
    }

    /** What each feature adds to an accumulator. */
    long[][] rowsByFeature() {
        return rowsByFeature;
    }

    long[] emptyAccumulator() {
        return emptyAccumulator;
    }

    TermSums newTermSums() {
        return new TermSums(termRows);
    }

    /** The mover's score from a position's accumulator, which ends as it began. */
    int score(long[] accumulator, int mover, TermSums terms) {
        int view = mover * viewWords;
        terms.addTo(accumulator, view, 1);
        int neurons = bothViews
                ? output(accumulator, mover, 0, accumulator.length) / weights.divisor
                : output(accumulator, mover, view, view + neuronWords) / weights.divisor;
        terms.addTo(accumulator, view, -1);
        return (neurons + patterns(accumulator, view + neuronWords)) / (WEIGHT_SCALE / SCORE_SCALE);
    }

    private int output(long[] accumulator, int mover, int firstWord, int end) {
        long[] even = evenOutputs[mover];
        long[] odd = oddOutputs[mover];
        // The lower half gathers products of no use. Starting it in the middle keeps it from borrowing.
        long sum = 1L << 31;
        for (int i = firstWord; i < end; i++) {
            long tops = accumulator[i] & LANE_TOPS;
            long rectified = accumulator[i] & (tops - (tops >>> 15));
            sum += (rectified & EVEN_LANES) * even[i] + (rectified >>> 16 & EVEN_LANES) * odd[i];
        }
        return (int) (sum >> 32);
    }

    private int patterns(long[] accumulator, int firstWord) {
        int total = 0;
        for (int i = 0; i < patternOffsets.length; i++) {
            // A shift counts modulo 64, which picks the lane.
            int entry = (char) (accumulator[firstWord + (i >> 2)] >>> (i * Short.SIZE));
            total += weights.patterns[patternOffsets[i] + entry];
        }
        return total;
    }
}
