package io.turnwise.bots.nnue;

import io.turnwise.bots.common.Trained;
import io.turnwise.rules.Game;
import io.turnwise.rules.Pieces;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An immutable evaluation: one layer of rectified neurons, of which the even ones count for the side to move and the
 * odd ones against it. Their total, plus the weights of any {@link Patterns}, is the log-odds of winning.
 *
 * <p>No output weights are needed, because scaling a rectified neuron is the same as scaling its inputs. That leaves
 * only additions and masks, which work on four 16-bit neurons at once in a {@code long}, on any JVM and processor.
 */
public final class Network {
    public static final String EXTENSION = ".weights";

    /** The weight that stands for log-odds of 1. */
    public static final int WEIGHT_SCALE = 1024;

    /** The score that stands for log-odds of 1. */
    public static final int SCORE_SCALE = 256;

    /** How many neurons share a {@code long}. A width is a multiple of it. */
    public static final int LANES = 4;

    private static final int MAGIC = 0x54574E31; // TWN1

    private final Features features;
    private final int width;
    private final short[] pieceValues;
    private final short[] weights;
    private final int patterns;
    private final short[] patternWeights;
    private final long[][][] packedBySide;

    /**
     * @param pieceValues the worth of each kind as a score, by which captures are ordered
     * @param weights {@code width} of them for each of the features' rows
     * @param patternWeights the tables of the features' {@link Patterns}, or none to do without them
     */
    public Network(Features features, short[] pieceValues, short[] weights, short[] patternWeights) {
        this.features = features;
        this.pieceValues = pieceValues.clone();
        this.weights = weights.clone();
        this.patternWeights = patternWeights.clone();
        width = weights.length / features.rows();
        patterns = patternWeights.length == 0 ? 0 : features.patterns().count();
        var rows = new long[features.rows()][words()];
        for (int row = 0; row < rows.length; row++) {
            for (int lane = 0; lane < width + patterns; lane++) {
                long value = lane < width
                        ? weights[row * width + lane]
                        : features.patterns().digit(lane - width, row);
                rows[row][lane / LANES] += value << (Short.SIZE * (lane % LANES));
            }
        }
        packedBySide = new long[2][features.count()][];
        for (int side = 0; side < 2; side++) {
            for (int feature = 0; feature < features.count(); feature++) {
                packedBySide[side][feature] = rows[features.row(side, feature)];
            }
        }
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
        return new Network(features, values, weights, new short[0]);
    }

    /**
     * The network that {@link #toBytes()} wrote.
     *
     * @throws IllegalArgumentException if the bytes are anything else, or are for another game
     */
    public static Network fromBytes(Game game, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < 3 * Integer.BYTES || in.getInt() != MAGIC) {
            throw new IllegalArgumentException("this is not a file of weights");
        }
        int rows = in.getInt();
        var features = new Features(game);
        if (rows != features.rows() && features.isByRegion()) {
            features = Features.byCell(game);
        }
        if (rows != features.rows()) {
            throw new IllegalArgumentException("these weights are not for " + game.id());
        }
        int width = in.getInt();
        int patternCount = features.patterns().weights();
        long expected = Short.BYTES * (features.kinds() + (long) features.rows() * width + patternCount);
        if (width <= 0 || width % LANES != 0 || in.remaining() != expected) {
            throw new IllegalArgumentException("the file of weights is cut off or damaged");
        }
        var pieceValues = new short[features.kinds()];
        var weights = new short[features.rows() * width];
        var patternWeights = new short[patternCount];
        in.asShortBuffer().get(pieceValues).get(weights).get(patternWeights);
        return new Network(features, pieceValues, weights, patternWeights);
    }

    public byte[] toBytes() {
        short[] tables = Arrays.copyOf(patternWeights, features.patterns().weights());
        int shorts = pieceValues.length + weights.length + tables.length;
        ByteBuffer out = ByteBuffer.allocate(3 * Integer.BYTES + Short.BYTES * shorts);
        out.putInt(MAGIC).putInt(features.rows()).putInt(width);
        out.asShortBuffer().put(pieceValues).put(weights).put(tables);
        return out.array();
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

    /** How many words a row has: first the neurons', then the patterns'. */
    int words() {
        return (width + patterns + LANES - 1) / LANES;
    }

    int neuronWords() {
        return width / LANES;
    }

    int[] patternOffsets() {
        return IntStream.range(0, patterns).map(features.patterns()::offset).toArray();
    }

    short[] patternWeights() {
        return patternWeights;
    }

    /** By feature, the weights for a side to move. A word is the plain sum of its shifted, signed lanes. */
    long[][] packed(int side) {
        return packedBySide[side];
    }
}
