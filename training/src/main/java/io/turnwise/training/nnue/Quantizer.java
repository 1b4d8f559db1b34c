package io.turnwise.training.nnue;

import static io.turnwise.bots.nnue.Weights.TERM_NEURONS;

import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.bots.nnue.Weights;
import io.turnwise.rules.TermList;
import java.util.Arrays;

/**
 * Rounds a model's weights so that no position can overflow them. Scaling a rectified neuron's inputs up and its
 * outputs down changes nothing, so each gets the largest scale that is safe for it.
 */
final class Quantizer {
    /** A neuron that has learned nothing still needs a scale. */
    private static final double LEAST_REACH = 1e-3;

    private Quantizer() {}

    /** @param outputs the mover's row and the opponent's, in log-odds */
    static Weights round(Features features, float[][] hidden, float[][] terms, float[][] outputs, short[] patterns) {
        int width = outputs[0].length;
        var scales = new double[width];
        Arrays.setAll(scales, neuron -> scale(features, hidden, terms, neuron));
        double outputTotal = 0;
        double largestOutput = 0;
        for (float[] view : outputs) {
            for (int neuron = 0; neuron < width; neuron++) {
                double output = Math.abs(view[neuron]) * Network.WEIGHT_SCALE / scales[neuron];
                outputTotal += output;
                largestOutput = Math.max(largestOutput, output);
            }
        }
        double room = Math.min((Weights.MAX_OUTPUT_TOTAL - width) / outputTotal, Short.MAX_VALUE / largestOutput);
        int divisor = (int) Math.max(1, room);
        var outputScales = new double[width];
        Arrays.setAll(outputScales, neuron -> Math.min(divisor, room) * Network.WEIGHT_SCALE / scales[neuron]);
        return new Weights(
                scaled(hidden, scales), scaled(terms, scales), scaled(outputs, outputScales), divisor, patterns);
    }

    private static double scale(Features features, float[][] hidden, float[][] terms, int neuron) {
        double largestTerm = neuron >= TERM_NEURONS
                ? 0
                : Arrays.stream(terms)
                        .mapToDouble(term -> Math.abs(term[neuron]))
                        .max()
                        .orElse(0);
        double reach = Weights.reach(features, row -> hidden[row][neuron], largestTerm);
        int rounding = (1 + features.slots() + TermList.CAPACITY) / 2 + 1;
        return (Short.MAX_VALUE - rounding) / Math.max(reach, LEAST_REACH);
    }

    private static short[] scaled(float[][] rows, double[] scales) {
        int width = rows.length == 0 ? 0 : rows[0].length;
        var rounded = new short[rows.length * width];
        for (int row = 0; row < rows.length; row++) {
            for (int neuron = 0; neuron < width; neuron++) {
                rounded[row * width + neuron] = (short) Math.round(rows[row][neuron] * scales[neuron]);
            }
        }
        return rounded;
    }
}
