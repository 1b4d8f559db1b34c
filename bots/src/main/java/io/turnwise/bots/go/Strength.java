package io.turnwise.bots.go;

import io.turnwise.bots.Bot;
import io.turnwise.bots.common.LevelNoise;

/**
 * What a level means. The lowest two do not search: they draw a move from the policy, the lowest from a much flatter
 * one, and so know some shape but overlook ataris.
 *
 * @param playouts the most that the search runs
 * @param noise the scale of the Gumbel noise on the root's logits; at 1, the favourite is a fair draw from the policy
 */
record Strength(int playouts, double noise) {
    static final Strength FULL = new Strength(Integer.MAX_VALUE, 0);

    /** By level from 1. The last stands for the top level, to fractions below it. */
    private static final double[] PLAYOUTS = {0, 0, 5, 15, 40, 100, 280, 800, 2400, 7200};

    private static final double[] NOISE = {2.6, 1.6, 1, 0.8, 0.6, 0.4, 0.2, 0.1, 0, 0};

    static Strength of(double level) {
        return level >= Bot.HIGHEST_LEVEL
                ? FULL
                : new Strength((int) LevelNoise.between(PLAYOUTS, level), LevelNoise.between(NOISE, level));
    }

    boolean isTimed() {
        return playouts == FULL.playouts;
    }
}
