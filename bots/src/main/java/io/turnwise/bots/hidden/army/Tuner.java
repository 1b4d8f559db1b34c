package io.turnwise.bots.hidden.army;

import io.turnwise.rules.HiddenGame;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Tunes {@link Weights} by self-play with SPSA (Spall, 1992): all are nudged at once in a random direction, that side
 * plays the opposite nudge, and the weights move towards the winner. It works on logarithms, so one step suits all.
 */
public final class Tuner {
    private static final double NUDGE = 0.35;

    private final HiddenGame game;
    private final Effort effort;
    private final RandomGenerator random;
    private Weights weights;

    /** @param nodes how many each move of a training game may search */
    public Tuner(HiddenGame game, Weights start, int nodes, long seed) {
        this.game = game;
        weights = start;
        effort = Effort.steady(nodes);
        random = new SplittableRandom(seed);
    }

    public Weights weights() {
        return weights;
    }

    /**
     * Plays two games on each thread and learns from them.
     *
     * @param rate how far winning both games moves the logarithm of each weight
     */
    public void step(double rate, int threads) {
        Weights centre = weights;
        List<double[]> gradients = Arrays.stream(random.longs(threads).toArray())
                .parallel()
                .mapToObj(seed -> gradient(centre, new SplittableRandom(seed)))
                .toList();
        for (double[] gradient : gradients) {
            weights = weights.shifted(gradient, rate);
        }
    }

    private double[] gradient(Weights centre, RandomGenerator random) {
        double[] direction = random.ints(Weights.count(), 0, 2)
                .mapToDouble(bit -> 2 * bit - 1)
                .toArray();
        double lead =
                2 * score(centre.shifted(direction, NUDGE), centre.shifted(direction, -NUDGE), random.nextLong()) - 1;
        return Arrays.stream(direction).map(sign -> sign * lead).toArray();
    }

    /** The first weights' mean score against the second over two games. */
    public double score(Weights one, Weights other, long seed) {
        return Sparring.pair(game, new Sparring.Side(one, effort), new Sparring.Side(other, effort), seed);
    }
}
