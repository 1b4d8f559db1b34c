package io.turnwise.training.gravon;

import io.turnwise.bots.army.Factors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Fits {@link Factors}, with a Gaussian prior that keeps those of rare features near 1. */
final class AdaGrad {
    /** Passes over the examples end once so many choices have been seen. */
    private static final long ENOUGH_CHOICES = 1_500_000;

    private static final int MAX_PASSES = 12;
    private static final int BATCH = 32;
    private static final double RATE = 0.3;
    private static final double FIRST_SQUARE = 4;

    /** One over the prior's variance. */
    private static final double PRECISION = 2;

    private final Factors factors;
    private final double[] logarithms;
    private final double[] gradient;
    private final double[] squares;

    private AdaGrad(int size) {
        factors = new Factors(size);
        logarithms = new double[size];
        gradient = new double[size];
        squares = new double[size];
    }

    static Factors fit(List<Example> examples, int size, Random random) {
        var learner = new AdaGrad(size);
        var order = new ArrayList<>(examples);
        long choices = examples.stream().mapToLong(Example::choices).sum();
        for (int pass = 0; pass < MAX_PASSES && pass * choices < ENOUGH_CHOICES; pass++) {
            Collections.shuffle(order, random);
            for (int start = 0; start < order.size(); start += BATCH) {
                order.subList(start, Math.min(start + BATCH, order.size()))
                        .forEach(example -> example.loss(learner.factors, learner.gradient));
                learner.step(PRECISION * Math.min(1, (double) BATCH / order.size()));
            }
        }
        return learner.factors;
    }

    private void step(double decay) {
        for (int i = 0; i < gradient.length; i++) {
            double slope = gradient[i] + decay * logarithms[i];
            squares[i] += slope * slope;
            double step = -RATE * slope / Math.sqrt(FIRST_SQUARE + squares[i]);
            logarithms[i] += step;
            factors.shift(i, step);
            gradient[i] = 0;
        }
    }
}
