package io.turnwise.bots.common;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** From logits to probabilities, and from those to a move. */
public final class Softmax {
    private static final double UNLIKELY = 0.03;
    private static final int DISCRETE_STEPS = 32;

    private Softmax() {}

    public static double[] logs(double[] logits) {
        double top = Double.NEGATIVE_INFINITY;
        for (double logit : logits) {
            top = Math.max(top, logit);
        }
        double total = 0;
        for (double logit : logits) {
            total += Math.exp(logit - top);
        }
        double shift = top + Math.log(total);
        var logs = new double[logits.length];
        Arrays.setAll(logs, i -> logits[i] - shift);
        return logs;
    }

    public static double[] probabilities(double[] logits) {
        double[] probabilities = logs(logits);
        Arrays.setAll(probabilities, i -> Math.exp(probabilities[i]));
        return probabilities;
    }

    /** DeepNash's policy for match play: unlikely moves dropped, and the rest rounded up, largest first, to 32nds. */
    public static double[] discretised(double[] probabilities) {
        double floor = Arrays.stream(probabilities).anyMatch(probability -> probability >= UNLIKELY) ? UNLIKELY : 0;
        double kept = Arrays.stream(probabilities)
                .filter(probability -> probability >= floor)
                .sum();
        var discrete = new double[probabilities.length];
        double left = 1;
        List<Integer> likeliestFirst = IntStream.range(0, probabilities.length)
                .filter(move -> probabilities[move] >= floor)
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -probabilities[move]))
                .toList();
        for (int move : likeliestFirst) {
            discrete[move] = Math.min(left, Math.ceil(DISCRETE_STEPS * probabilities[move] / kept) / DISCRETE_STEPS);
            left -= discrete[move];
        }
        return discrete;
    }

    public static int draw(double[] probabilities, RandomGenerator random) {
        double left = random.nextDouble();
        int last = 0;
        for (int move = 0; move < probabilities.length && left >= 0; move++) {
            left -= probabilities[move];
            last = probabilities[move] > 0 ? move : last;
        }
        return last;
    }
}
