package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import java.util.random.RandomGenerator;

/**
 * A network with one hidden layer over sparse features. A move's logit comes from the features of the situation and of
 * the move together, through the output weights of the move's sort; the value has neurons of its own. A linear path
 * runs beside both.
 *
 * <p>The parameters are rows of {@code width + 1}: one for each feature in the policy, one for each in the value, and
 * the output weights. A row's last entry is the linear path.
 */
final class ShallowNetwork implements Network {
    private final Shape shape;
    private final float[] parameters;
    private final int row;

    /**
     * The size of a network.
     *
     * @param features how many features there are
     * @param heads how many sorts of move there are
     * @param width how many hidden neurons to use
     */
    record Shape(int features, int heads, int width) {}

    private ShallowNetwork(Shape shape) {
        this.shape = shape;
        row = shape.width() + 1;
        parameters = new float[(2 * shape.features() + shape.heads() + 1) * row];
    }

    /** The output weights start at zero, so the first policy is uniform. */
    static ShallowNetwork random(Shape shape, RandomGenerator random) {
        var net = new ShallowNetwork(shape);
        for (int i = 0; i < net.head(0); i++) {
            net.parameters[i] = i % net.row == shape.width() ? 0 : (float) random.nextDouble(-0.3, 0.3);
        }
        return net;
    }

    @Override
    public float[][] parameters() {
        return new float[][] {parameters};
    }

    @Override
    public Pass forward(Decision decision) {
        return new Pass() {
            @Override
            public double[] logits() {
                return ShallowNetwork.this.logits(decision);
            }

            @Override
            public double value() {
                return ShallowNetwork.this.value(decision);
            }

            @Override
            public void backward(double[] logitGradients, double valueGradient, float[][] gradient) {
                backLogits(decision, logitGradients, gradient[0]);
                backValue(decision, valueGradient, gradient[0]);
            }
        };
    }

    @Override
    public Network copy() {
        var copy = new ShallowNetwork(shape);
        System.arraycopy(parameters, 0, copy.parameters, 0, parameters.length);
        return copy;
    }

    private double[] logits(Decision decision) {
        float[] shared = sum(new float[row], decision.situation(), 0);
        var logits = new double[decision.moves().length];
        var neurons = new float[row];
        for (int move = 0; move < logits.length; move++) {
            System.arraycopy(shared, 0, neurons, 0, row);
            logits[move] = output(sum(neurons, decision.moves()[move], 0), decision.heads()[move]);
        }
        return logits;
    }

    @Override
    public double value(Decision decision) {
        return output(sum(new float[row], decision.situation(), shape.features()), shape.heads());
    }

    /** Adds to a gradient, given the loss's derivative in each logit. */
    private void backLogits(Decision decision, double[] gradients, float[] parameterGradient) {
        float[] shared = sum(new float[row], decision.situation(), 0);
        var sharedGradients = new float[row];
        var neurons = new float[row];
        for (int move = 0; move < gradients.length; move++) {
            System.arraycopy(shared, 0, neurons, 0, row);
            back(
                    sum(neurons, decision.moves()[move], 0),
                    decision.heads()[move],
                    (float) gradients[move],
                    parameterGradient);
            addToRows(neurons, decision.moves()[move], 0, parameterGradient);
            for (int i = 0; i < row; i++) {
                sharedGradients[i] += neurons[i];
            }
        }
        addToRows(sharedGradients, decision.situation(), 0, parameterGradient);
    }

    /** Adds to a gradient, given the loss's derivative in the value. */
    private void backValue(Decision decision, double derivative, float[] parameterGradient) {
        float[] neurons = sum(new float[row], decision.situation(), shape.features());
        back(neurons, shape.heads(), (float) derivative, parameterGradient);
        addToRows(neurons, decision.situation(), shape.features(), parameterGradient);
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
            output += parameters[start + i] * neurons[i] * reluSlope(neurons[i]);
        }
        return output;
    }

    /** Adds the output weights' gradient, and replaces the neurons' sums with the gradients in them. */
    private void back(float[] neurons, int head, float derivative, float[] parameterGradient) {
        int start = head(head);
        for (int i = 0; i < row - 1; i++) {
            float passed = derivative * reluSlope(neurons[i]);
            parameterGradient[start + i] += passed * neurons[i];
            neurons[i] = passed * parameters[start + i];
        }
        neurons[row - 1] = derivative;
    }

    /** A leaky rectifier, so that no neuron is lost for good to a noisy step. */
    private static float reluSlope(float sum) {
        return sum > 0 ? 1 : 0.1f;
    }

    private void addToRows(float[] gradients, int[] features, int firstRow, float[] parameterGradient) {
        for (int feature : features) {
            int start = (firstRow + feature) * row;
            for (int i = 0; i < gradients.length; i++) {
                parameterGradient[start + i] += gradients[i];
            }
        }
    }

    private int head(int head) {
        return (2 * shape.features() + head) * row;
    }
}
