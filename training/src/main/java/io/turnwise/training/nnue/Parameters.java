package io.turnwise.training.nnue;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** A matrix of weights with its gradient, trained by Adam with decoupled weight decay. */
final class Parameters {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.995f;
    private static final float WEIGHT_DECAY = 0.03f;

    // Keeps the averages of rows that are never used away from subnormal numbers, which are very slow.
    private static final float TINY = 1e-12f;

    final float[][] values;
    final float[][] gradients;
    private final float[][] means;
    private final float[][] squares;

    Parameters(int rows, int width) {
        values = new float[rows][width];
        gradients = new float[rows][width];
        means = new float[rows][width];
        squares = new float[rows][width];
    }

    void randomize(SplittableRandom random, double spread) {
        for (float[] row : values) {
            for (int i = 0; i < row.length; i++) {
                row[i] = (float) random.nextDouble(-spread, spread);
            }
        }
    }

    /** Moves every row against its gradient, and clears that. */
    void step(float rate) {
        stepAll(rate, WEIGHT_DECAY);
    }

    void stepAll(float rate, float decay) {
        for (int row = 0; row < values.length; row++) {
            step(row, rate, decay);
        }
    }

    /** Likewise for one row. The loops are kept simple so that the JIT vectorises them. */
    void step(int row, float rate, float decay) {
        float kept = 1 - rate * decay;
        float[] value = values[row];
        float[] gradient = gradients[row];
        float[] mean = means[row];
        float[] square = squares[row];
        for (int i = 0; i < value.length; i++) {
            mean[i] = BETA1 * mean[i] + (1 - BETA1) * gradient[i] + TINY;
        }
        for (int i = 0; i < value.length; i++) {
            square[i] = BETA2 * square[i] + (1 - BETA2) * gradient[i] * gradient[i] + 1e-8f;
        }
        for (int i = 0; i < value.length; i++) {
            value[i] = kept * value[i] - rate * mean[i] / (float) Math.sqrt(square[i]);
        }
        Arrays.fill(gradient, 0);
    }

    static void add(float[] sum, float[] row) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += row[i];
        }
    }

    void write(DataOutput out) throws IOException {
        for (float[][] matrix : List.of(values, means, squares)) {
            for (float[] row : matrix) {
                for (float number : row) {
                    out.writeFloat(number);
                }
            }
        }
    }

    void read(DataInput in) throws IOException {
        for (float[][] matrix : List.of(values, means, squares)) {
            for (float[] row : matrix) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = in.readFloat();
                }
            }
        }
    }
}
