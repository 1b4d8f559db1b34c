package io.turnwise.training.spsa;

import io.turnwise.bots.army.SearchSettings;
import io.turnwise.bots.army.Weights;
import io.turnwise.rules.HiddenGame;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Tunes {@link Weights} by self-play with SPSA (Spall, 1992): all are nudged at once in a random direction, that side
 * plays the opposite nudge, and the weights move towards the winner. It works on logarithms, so one step suits all.
 */
public final class SpsaTuner {
    private static final double PERTURBATION = 0.35;

    private final HiddenGame game;
    private final SearchSettings settings;
    private final RandomGenerator random;
    private Weights weights;

    /** Each move of a training game may search so many nodes. */
    public SpsaTuner(HiddenGame game, Weights start, int nodes, long seed) {
        this.game = game;
        weights = start;
        settings = SearchSettings.ofNodes(nodes);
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
        double lead = 2
                        * score(
                                centre.shifted(direction, PERTURBATION),
                                centre.shifted(direction, -PERTURBATION),
                                random.nextLong())
                - 1;
        return Arrays.stream(direction).map(sign -> sign * lead).toArray();
    }

    /** The first weights' mean score against the second over two games. */
    public double score(Weights one, Weights other, long seed) {
        return GamePair.pair(game, new GamePair.Side(one, settings), new GamePair.Side(other, settings), seed);
    }
}
