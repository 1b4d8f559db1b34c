package io.turnwise.training.nnue;

import static io.turnwise.training.nnue.Parameters.add;

import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.bots.nnue.Weights;
import io.turnwise.rules.Pieces;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A {@link Network} in floating point, while it is trained on the cross-entropy of its expected results.
 *
 * <p>A row's weights are the sum of its own and of its {@link Factor}s'. Piece values are fitted alongside, as a plain
 * linear model. A large game has too few games for more than the mover's view, with its outputs as they start.
 */
final class Model {
    static final int BATCH = 512;

    /** The log-odds that one unit of a neuron's output stands for at first. */
    private static final float OUTPUT = 1 / 8f;

    /** How much larger the plain steps of the patterns are than Adam's. */
    private static final int PATTERN_RATE_FACTOR = 8;

    /** In log-odds. */
    private static final float AVERAGE_PIECE = 0.22f;

    private static final int RANK_BANDS = 4;

    // A few hundred long games could be learned by heart from where their pieces stand, so such weights are held back.
    private static final float PLACE_RATE = 0.02f;
    private static final float PLACE_DECAY = 10;

    private final Features features;
    private final int width;
    private final int views;
    private final Parameters own;
    private final List<Factor> factors;
    private final Parameters terms;

    /** A row for each view. */
    private final Parameters outputs;

    private final Parameters pieceValues;
    private final PatternModel patterns;

    /** Each row's own weights plus its factors'; up to date for the rows that the present batch has used. */
    private final float[][] weights;

    private final BitSet used;

    // Scratch for one sample, by view where there are two.
    private final int[][] active;
    private final float[][] neurons;
    private final int[] material;

    Model(Features features, int width, long seed) {
        this.features = features;
        this.width = width;
        views = features.isByRegion() ? 1 : 2;
        own = new Parameters(features.rows(), width);
        terms = new Parameters(width < Weights.TERM_NEURONS ? 0 : features.terms(), Weights.TERM_NEURONS);
        outputs = new Parameters(2, width);
        factors = factors(features, width);
        pieceValues = new Parameters(1, features.kinds());
        patterns = new PatternModel(features);
        weights = new float[features.rows()][width];
        used = new BitSet(features.rows());
        active = new int[2][features.slots() + 1];
        neurons = new float[2][width];
        material = new int[features.kinds()];
        for (int view = 0; view < views; view++) {
            for (int neuron = 0; neuron < width; neuron++) {
                outputs.values[view][neuron] = (view + neuron) % 2 == 0 ? OUTPUT : -OUTPUT;
            }
        }
        if (!features.isByRegion()) {
            own.randomize(new SplittableRandom(seed), 0.1);
        }
    }

    /** First what a piece has on every cell. A large game adds what it has on a few ranks, and any piece on one. */
    private static List<Factor> factors(Features features, int width) {
        int codes = 2 * features.kinds();
        var everywhere = new Factor(features, width, codes, (cell, code) -> code);
        if (!features.isByRegion()) {
            return List.of(everywhere);
        }
        int ranks = features.ranks();
        return List.of(
                everywhere,
                new Factor(
                        features,
                        width,
                        codes * RANK_BANDS,
                        (cell, code) -> codes * (features.rank(cell) * RANK_BANDS / ranks) + code),
                new Factor(
                        features,
                        width,
                        2 * ranks,
                        (cell, code) ->
                                1 + 2 * features.rank(cell) + Pieces.owner(code).ordinal()));
    }

    /** Makes a large game's new model add up these piece values, in which an average piece is 1. */
    void startFrom(double[] relativeValues) {
        float[] values = pieceValues.values[0];
        for (int kind = 0; kind < values.length; kind++) {
            values[kind] = (float) (AVERAGE_PIECE * relativeValues[kind]);
        }
        for (int side = 0; side < 2; side++) {
            for (int code = 1; code <= features.states(0); code++) {
                float[] row = factors.get(0).values(features.row(side, features.feature(0, code)));
                for (int i = 0; i < width; i += 2) {
                    row[i] = features.balance(side, 0, code) * values[Pieces.kind(code)] / OUTPUT / (width / 2f);
                    row[i + 1] = -row[i];
                }
            }
        }
        // Each pair of neurons adds up to a straight line, with its own place to bend. The biases cancel out.
        float[] bias = own.values[features.row(0, Features.BIAS)];
        for (int i = 0; i < width; i += 2) {
            bias[i] = 2f * (2 * i + 2 - width) / width;
            bias[i + 1] = -bias[i];
        }
    }

    /** Trains on batches drawn from the samples, each under a random symmetry, and returns their mean squared error. */
    double fit(List<Sample> samples, int batches, double rate, SplittableRandom random) {
        double squaredErrors = 0;
        for (int batch = 0; batch < batches; batch++) {
            for (int i = 0; i < BATCH; i++) {
                float error = learn(samples.get(random.nextInt(samples.size())), random.nextInt(features.symmetries()));
                patterns.adjust(-error * (float) rate * PATTERN_RATE_FACTOR);
                squaredErrors += error * error;
            }
            step((float) rate);
        }
        return squaredErrors / (batches * (double) BATCH);
    }

    /** A large game's updates are sparse: a row that the batch did not use keeps its weights and Adam's averages. */
    private void step(float rate) {
        for (int row = used.nextSetBit(0); row >= 0; row = used.nextSetBit(row + 1)) {
            for (Factor factor : factors) {
                factor.addGradient(row, own.gradients[row]);
            }
            if (features.isByRegion()) {
                own.step(row, rate * PLACE_RATE / 2, PLACE_DECAY);
            }
        }
        used.clear();
        terms.step(rate);
        if (features.isByRegion()) {
            factors.get(0).parameters.step(rate / 32);
            pieceValues.step(rate / 64);
            factors.subList(1, factors.size())
                    .forEach(factor -> factor.parameters.stepAll(rate * PLACE_RATE, PLACE_DECAY));
        } else {
            own.step(rate);
            outputs.step(rate / 4);
            factors.get(0).parameters.step(rate / 2);
            pieceValues.step(rate / 2);
        }
    }

    /** Adds one sample's gradient, and returns its error. */
    private float learn(Sample sample, int symmetry) {
        int count = activate(sample, symmetry);
        for (int view = 0; view < views; view++) {
            accumulate(neurons[view], active[view], count);
        }
        int termCount = terms.values.length == 0 ? 0 : sample.terms();
        for (int i = 0; i < termCount; i++) {
            addToTermNeurons(neurons[0], terms.values[sample.term(i)]);
        }
        float logOdds = patterns.predict(active[0], count);
        for (int view = 0; view < views; view++) {
            logOdds += rectifyAndWeigh(neurons[view], outputs.values[view]);
        }

        float error = expectation(logOdds) - sample.target();
        for (int view = 0; view < views; view++) {
            propagateBack(error, neurons[view], outputs.values[view], outputs.gradients[view]);
            for (int i = 0; i < count; i++) {
                add(own.gradients[active[view][i]], neurons[view]);
            }
        }
        for (int i = 0; i < termCount; i++) {
            addToTermNeurons(terms.gradients[sample.term(i)], neurons[0]);
        }
        learnPieceValues(sample);
        return error;
    }

    /** Lists the sample's rows in each view, and counts its material. */
    private int activate(Sample sample, int symmetry) {
        int side = sample.side();
        active[0][0] = features.row(side, Features.BIAS);
        active[1][0] = features.row(side ^ 1, Features.BIAS);
        int count = 1;
        Arrays.fill(material, 0);
        for (int slot = 0; slot < features.slots(); slot++) {
            int state = sample.state(slot);
            if (state != 0) {
                int feature = features.image(symmetry, features.feature(slot, state));
                active[0][count] = features.row(side, feature);
                active[1][count++] = features.row(side ^ 1, feature);
                material[Pieces.kind(features.code(slot, state))] += features.balance(side, slot, state);
            }
        }
        return count;
    }

    private void accumulate(float[] sums, int[] rows, int count) {
        Arrays.fill(sums, 0);
        for (int i = 0; i < count; i++) {
            if (!used.get(rows[i])) {
                used.set(rows[i]);
                combine(rows[i]);
            }
            add(sums, weights[rows[i]]);
        }
    }

    private static void addToTermNeurons(float[] sums, float[] row) {
        for (int i = 0; i < Weights.TERM_NEURONS; i++) {
            sums[i] += row[i];
        }
    }

    private static float rectifyAndWeigh(float[] neurons, float[] outputs) {
        float total = 0;
        for (int i = 0; i < neurons.length; i++) {
            // Twice a rectified neuron is x + |x|, which needs no branch.
            neurons[i] = (neurons[i] + Math.abs(neurons[i])) / 2;
            total += neurons[i] * outputs[i];
        }
        return total;
    }

    /** Adds to the outputs' gradient, and turns each rectified neuron into its own. */
    private static void propagateBack(float error, float[] neurons, float[] outputs, float[] outputGradients) {
        for (int i = 0; i < neurons.length; i++) {
            outputGradients[i] += error * neurons[i];
            neurons[i] = error * outputs[i] * isActive(neurons[i]);
        }
    }

    private void learnPieceValues(Sample sample) {
        float logOdds = 0;
        for (int kind = 0; kind < material.length; kind++) {
            logOdds += material[kind] * pieceValues.values[0][kind];
        }
        float error = expectation(logOdds) - sample.target();
        for (int kind = 0; kind < material.length; kind++) {
            pieceValues.gradients[0][kind] += error * material[kind];
        }
    }

    private void combine(int row) {
        System.arraycopy(own.values[row], 0, weights[row], 0, width);
        for (Factor factor : factors) {
            add(weights[row], factor.values(row));
        }
    }

    Network toNetwork() {
        IntStream.range(0, weights.length).forEach(this::combine);
        var values = new short[features.kinds()];
        for (int kind = 0; kind < values.length; kind++) {
            values[kind] = (short) Math.max(1, Math.round(pieceValues.values[0][kind] * Network.SCORE_SCALE));
        }
        return new Network(
                features, values, Quantizer.round(features, weights, terms.values, outputs.values, patterns.rounded()));
    }

    void write(DataOutput out) throws IOException {
        own.write(out);
        for (Factor factor : factors) {
            factor.parameters.write(out);
        }
        pieceValues.write(out);
        patterns.write(out);
        outputs.write(out);
        terms.write(out);
    }

    void read(DataInput in) throws IOException {
        readOneView(in);
        outputs.read(in);
        terms.read(in);
    }

    /** Reads a model that has the mover's view alone. The other view and the terms start out counting for nothing. */
    void readOneView(DataInput in) throws IOException {
        Arrays.fill(outputs.values[1], 0);
        own.read(in);
        for (Factor factor : factors) {
            factor.parameters.read(in);
        }
        pieceValues.read(in);
        patterns.read(in);
    }

    private static int isActive(float rectified) {
        return -Float.floatToRawIntBits(rectified) >>> 31;
    }

    private static float expectation(float logOdds) {
        return (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }
}
