package io.turnwise.bots.hidden.rnad;

import io.turnwise.bots.hidden.rnad.Environment.Shape;
import java.util.random.RandomGenerator;

/**
 * A network with one hidden layer over sparse features. A move's logit comes from the features of the situation and of
 * the move together, through the output weights of the move's sort; the value has neurons of its own. A linear path
 * runs beside both.
 *
 * <p>The parameters are rows of {@code width + 1}: one for each feature in the policy, one for each in the value, and
 * the output weights. A row's last entry is the linear path.
 */
final class Net {
    final Shape shape;
    final float[] parameters;

    private final int row;

    Net(Shape shape) {
        this.shape = shape;
        row = shape.width() + 1;
        parameters = new float[(2 * shape.features() + shape.heads() + 1) * row];
    }

    /** The output weights start at zero, so the first policy is uniform. */
    static Net random(Shape shape, RandomGenerator random) {
        var net = new Net(shape);
        for (int i = 0; i < net.head(0); i++) {
            net.parameters[i] = i % net.row == shape.width() ? 0 : (float) random.nextDouble(-0.3, 0.3);
        }
        return net;
    }

    Net copy() {
        var copy = new Net(shape);
        System.arraycopy(parameters, 0, copy.parameters, 0, parameters.length);
        return copy;
    }

    double[] logits(Decision decision) {
        float[] shared = sum(new float[row], decision.situation, 0);
        var logits = new double[decision.moves.length];
        var neurons = new float[row];
        for (int move = 0; move < logits.length; move++) {
            System.arraycopy(shared, 0, neurons, 0, row);
            logits[move] = output(sum(neurons, decision.moves[move], 0), decision.heads[move]);
        }
        return logits;
    }

    double value(Decision decision) {
        return output(sum(new float[row], decision.situation, shape.features()), shape.heads());
    }

    /** Adds to a gradient, given the loss's slope in each logit. */
    void backLogits(Decision decision, double[] slopes, float[] gradient) {
        float[] shared = sum(new float[row], decision.situation, 0);
        var sharedSlopes = new float[row];
        var neurons = new float[row];
        for (int move = 0; move < slopes.length; move++) {
            System.arraycopy(shared, 0, neurons, 0, row);
            back(sum(neurons, decision.moves[move], 0), decision.heads[move], (float) slopes[move], gradient);
            spread(neurons, decision.moves[move], 0, gradient);
            for (int i = 0; i < row; i++) {
                sharedSlopes[i] += neurons[i];
            }
        }
        spread(sharedSlopes, decision.situation, 0, gradient);
    }

    /** Adds to a gradient, given the loss's slope in the value. */
    void backValue(Decision decision, double slope, float[] gradient) {
        float[] neurons = sum(new float[row], decision.situation, shape.features());
        back(neurons, shape.heads(), (float) slope, gradient);
        spread(neurons, decision.situation, shape.features(), gradient);
    }

    private float[] sum(float[] neurons, int[] features, int firstRow) {
        for (int feature : features) {
            int start = (firstRow + feature) * row;
            for (int i = 0; i < neurons.length; i++) {
                neurons[i] += parameters[start + i];
            }
        }
        return neurons;
    }

    private float output(float[] neurons, int head) {
        int start = head(head);
        float output = neurons[row - 1];
        for (int i = 0; i < row - 1; i++) {
            output += parameters[start + i] * neurons[i] * gain(neurons[i]);
        }
        return output;
    }

    /** Adds the output weights' gradient, and replaces the neurons' sums with the slopes in them. */
    private void back(float[] neurons, int head, float slope, float[] gradient) {
        int start = head(head);
        for (int i = 0; i < row - 1; i++) {
            float passed = slope * gain(neurons[i]);
            gradient[start + i] += passed * neurons[i];
            neurons[i] = passed * parameters[start + i];
        }
        neurons[row - 1] = slope;
    }

    /** A leaky rectifier, so that no neuron is lost for good to a noisy step. */
    private static float gain(float sum) {
        return sum > 0 ? 1 : 0.1f;
    }

    private void spread(float[] slopes, int[] features, int firstRow, float[] gradient) {
        for (int feature : features) {
            int start = (firstRow + feature) * row;
            for (int i = 0; i < slopes.length; i++) {
                gradient[start + i] += slopes[i];
            }
        }
    }

    private int head(int head) {
        return (2 * shape.features() + head) * row;
    }
}
