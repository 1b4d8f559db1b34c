package io.turnwise.bots.hidden.rnad;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** From logits to chances, and from chances to a move. */
final class Softmax {
    private static final double UNLIKELY = 0.03;
    private static final int GRAINS = 32;

    private Softmax() {}

    static double[] logs(double[] logits) {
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

    static double[] chances(double[] logits) {
        double[] chances = logs(logits);
        Arrays.setAll(chances, i -> Math.exp(chances[i]));
        return chances;
    }

    /** DeepNash's policy for match play: unlikely moves dropped, and the rest rounded up, largest first, to 32nds. */
    static double[] sharpened(double[] chances) {
        double floor = Arrays.stream(chances).anyMatch(chance -> chance >= UNLIKELY) ? UNLIKELY : 0;
        double kept = Arrays.stream(chances).filter(chance -> chance >= floor).sum();
        var sharp = new double[chances.length];
        double left = 1;
        List<Integer> likeliestFirst = IntStream.range(0, chances.length)
                .filter(move -> chances[move] >= floor)
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -chances[move]))
                .toList();
        for (int move : likeliestFirst) {
            sharp[move] = Math.min(left, Math.ceil(GRAINS * chances[move] / kept) / GRAINS);
            left -= sharp[move];
        }
        return sharp;
    }

    static int draw(double[] chances, RandomGenerator random) {
        double left = random.nextDouble();
        int last = 0;
        for (int move = 0; move < chances.length && left >= 0; move++) {
            left -= chances[move];
            last = chances[move] > 0 ? move : last;
        }
        return last;
    }
}
