package io.turnwise.bots.nnue;

import io.turnwise.rules.TermList;
import java.util.function.IntToDoubleFunction;

/** The whole numbers that a {@link Network} is made of. The arrays are not copied, and must not be changed. */
public final class Weights {
    /** How many neurons hear the evaluation terms: the first of the mover's view. A narrower network hears none. */
    public static final int TERM_NEURONS = 16;

    /** The output weights' magnitudes add up to no more than this, so that their sum of products fits 32 bits. */
    public static final int MAX_OUTPUT_TOTAL = 0xFFFF;

    final short[] hidden;
    final short[] terms;
    final short[] outputs;
    final int divisor;
    final short[] patterns;

    /**
     * @param hidden a weight for each neuron, for each of the features' rows
     * @param terms {@link #TERM_NEURONS} weights for each of the first evaluation terms, or for none
     * @param outputs a weight for each neuron in the mover's view, and then for each in the opponent's
     * @param divisor brings the sum of the outputs to {@link Network#WEIGHT_SCALE}
     * @param patterns the tables of the features' {@link Patterns}, or none to do without them
     */
    public Weights(short[] hidden, short[] terms, short[] outputs, int divisor, short[] patterns) {
        this.hidden = hidden;
        this.terms = terms;
        this.outputs = outputs;
        this.divisor = divisor;
        this.patterns = patterns;
    }

    /** Weights of the mover's view alone, in which the even neurons count for the mover and the odd ones against. */
    static Weights ofOneView(int width, short[] hidden, short[] patterns) {
        var outputs = new short[2 * width];
        for (int neuron = 0; neuron < width; neuron++) {
            outputs[neuron] = (short) (neuron % 2 == 0 ? 1 : -1);
        }
        return new Weights(hidden, new short[0], outputs, 1, patterns);
    }

    int width() {
        return outputs.length / 2;
    }

    /**
     * How far from 0 a neuron's sum can be in any position at all, with every slot in its worst state.
     *
     * @param byRow the neuron's weight in each row
     * @param largestTerm the greatest magnitude of its weights for terms
     */
    public static double reach(Features features, IntToDoubleFunction byRow, double largestTerm) {
        double reach = 0;
        for (int side = 0; side < 2; side++) {
            double highest = byRow.applyAsDouble(features.row(side, Features.BIAS));
            double lowest = highest;
            for (int slot = 0; slot < features.slots(); slot++) {
                double high = 0;
                double low = 0;
                for (int state = 1; state <= features.states(slot); state++) {
                    double weight = byRow.applyAsDouble(features.row(side, features.feature(slot, state)));
                    high = weight > high ? weight : high;
                    low = weight < low ? weight : low;
                }
                highest += high;
                lowest += low;
            }
            reach = Math.max(reach, Math.max(highest, -lowest));
        }
        return reach + TermList.CAPACITY * largestTerm;
    }

    /** Whether some position could overflow a neuron's 16 bits, or the output's 32. */
    boolean canOverflow(Features features) {
        int width = width();
        long outputTotal = 0;
        for (int neuron = 0; neuron < width; neuron++) {
            int largestTerm = 0;
            for (int i = neuron; neuron < TERM_NEURONS && i < terms.length; i += TERM_NEURONS) {
                largestTerm = Math.max(largestTerm, Math.abs(terms[i]));
            }
            int column = neuron;
            if (reach(features, row -> hidden[row * width + column], largestTerm) > Short.MAX_VALUE) {
                return true;
            }
            outputTotal += Math.abs(outputs[neuron]) + Math.abs(outputs[width + neuron]);
        }
        return outputTotal > MAX_OUTPUT_TOTAL;
    }
}
