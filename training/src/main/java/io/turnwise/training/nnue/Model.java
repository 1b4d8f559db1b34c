package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Pieces;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A {@link Network} in floating point, while it is trained on the cross-entropy of its expected results.
 *
 * <p>A row's weights are the sum of its own and of those shared by its piece on every cell, so that what is learned on
 * one cell helps on all. Piece values are fitted alongside, as a plain linear model.
 */
final class Model {
    static final int BATCH = 512;

    /** The log-odds that one unit of a neuron's output stands for. */
    private static final float OUTPUT = 1 / 8f;

    /** How much larger the plain steps of the patterns are than Adam's. */
    private static final int PATTERN_RATE_FACTOR = 8;

    private final Features features;
    private final int width;
    private final Parameters own;
    private final Parameters shared;
    private final Parameters pieceValues;
    private final PatternModel patterns;
    private final int[] sharedRows;
    private final float[][] weights;

    // Scratch for one sample.
    private final int[] active;
    private final int[] material;
    private final float[] neurons;

    Model(Features features, int width, long seed) {
        this.features = features;
        this.width = width;
        int groups = 2 * features.kinds() + 1;
        own = new Parameters(features.rows(), width);
        shared = new Parameters(2 * groups, width);
        pieceValues = new Parameters(1, features.kinds());
        patterns = new PatternModel(features);
        sharedRows = new int[features.rows()];
        for (int side = 1; side >= 0; side--) {
            for (int cell = 0; cell < features.cells(); cell++) {
                for (int code = 1; code <= features.states(cell); code++) {
                    sharedRows[features.row(side, features.feature(cell, code))] = side * groups + code;
                }
            }
        }
        weights = new float[features.rows()][width];
        active = new int[features.slots() + 1];
        material = new int[features.kinds()];
        neurons = new float[width];
        own.randomize(new SplittableRandom(seed), 0.2);
        combine();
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
            for (int row = 0; row < weights.length; row++) {
                if (sharedRows[row] != 0) {
                    add(shared.gradients[sharedRows[row]], own.gradients[row]);
                }
            }
            own.step((float) rate);
            shared.step((float) rate / 2);
            pieceValues.step((float) rate / 2);
            combine();
        }
        return squaredErrors / (batches * (double) BATCH);
    }

    /** Adds one sample's gradient, and returns its error. */
    private float learn(Sample sample, int symmetry) {
        int count = activate(sample, symmetry);
        Arrays.fill(neurons, 0);
        for (int i = 0; i < count; i++) {
            add(neurons, weights[active[i]]);
        }
        // Twice a rectified neuron is x + |x|, which needs no branch.
        float doubled = 0;
        for (int i = 0; i < width; i += 2) {
            doubled += (neurons[i] + Math.abs(neurons[i])) - (neurons[i + 1] + Math.abs(neurons[i + 1]));
        }
        float error = expectation(doubled * OUTPUT / 2 + patterns.predict(active, count)) - sample.target();
        for (int i = 0; i < width; i += 2) {
            neurons[i] = error * isActive(neurons[i]);
            neurons[i + 1] = -error * isActive(neurons[i + 1]);
        }
        for (int i = 0; i < count; i++) {
            add(own.gradients[active[i]], neurons);
        }
        learnPieceValues(sample);
        return error;
    }

    /** Lists the sample's rows and counts its material. */
    private int activate(Sample sample, int symmetry) {
        int side = sample.side();
        int count = 0;
        active[count++] = features.row(side, Features.BIAS);
        Arrays.fill(material, 0);
        for (int slot = 0; slot < features.slots(); slot++) {
            int state = sample.state(slot);
            if (state != 0) {
                active[count++] = features.row(side, features.image(symmetry, features.feature(slot, state)));
                material[Pieces.kind(features.code(slot, state))] += features.balance(side, slot, state);
            }
        }
        return count;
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

    private void combine() {
        for (int row = 0; row < weights.length; row++) {
            System.arraycopy(own.values[row], 0, weights[row], 0, width);
            add(weights[row], shared.values[sharedRows[row]]);
        }
    }

    Network toNetwork() {
        var rounded = new short[weights.length * width];
        for (int i = 0; i < rounded.length; i++) {
            rounded[i] = (short) Math.round(weights[i / width][i % width] * OUTPUT * Network.WEIGHT_SCALE);
        }
        var values = new short[features.kinds()];
        for (int kind = 0; kind < values.length; kind++) {
            values[kind] = (short) Math.max(1, Math.round(pieceValues.values[0][kind] * Network.SCORE_SCALE));
        }
        return new Network(features, values, rounded, patterns.rounded());
    }

    void write(DataOutput out) throws IOException {
        own.write(out);
        shared.write(out);
        pieceValues.write(out);
        patterns.write(out);
    }

    void read(DataInput in) throws IOException {
        own.read(in);
        shared.read(in);
        pieceValues.read(in);
        patterns.read(in);
        combine();
    }

    private static int isActive(float neuron) {
        return ~Float.floatToRawIntBits(neuron) >>> 31;
    }

    private static float expectation(float logOdds) {
        return (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }

    private static void add(float[] sum, float[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += row[i];
        }
    }
}
