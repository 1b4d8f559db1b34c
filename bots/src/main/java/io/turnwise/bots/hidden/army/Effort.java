package io.turnwise.bots.hidden.army;

import io.turnwise.bots.hidden.Handicaps;

/**
 * How hard the bot thinks, and how steady its hand is.
 *
 * @param nodes the most that the search may visit
 * @param noise the most that chance adds to a move's value, in average pieces
 * @param lapses the share of the legal moves that it overlooks
 */
record Effort(long nodes, float noise, double lapses) {
    /** Enough to vary the choice among moves that are as good as equal. */
    private static final float VARIETY = 0.004f;

    static final Effort FULL = steady(Long.MAX_VALUE);

    private static final double[] NOISE = {16, 8, 4.5, 2.7, 1.7, 1.05, 0.62, 0.33, 0.12, VARIETY};
    private static final double[] LAPSES = {0.95, 0.89, 0.82, 0.75, 0.68, 0.6, 0.51, 0.38, 0.2, 0};

    static Effort steady(long nodes) {
        return new Effort(nodes, VARIETY, 0);
    }

    static Effort atLevel(double level) {
        if (level >= 10) {
            return FULL;
        }
        long nodes = Math.round(200 * StrictMath.pow(1.5, level - 1));
        return new Effort(nodes, (float) Handicaps.between(NOISE, level), Handicaps.between(LAPSES, level));
    }
}
