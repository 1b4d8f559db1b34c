package io.turnwise.bots.army;

import io.turnwise.bots.common.LevelNoise;

/**
 * How much the bot searches, and how much it errs on purpose.
 *
 * @param nodes the most that the search may visit
 * @param noise the most that is added at random to a move's value, in average pieces
 * @param skipRate the share of the legal moves that it overlooks
 */
public record SearchSettings(long nodes, float noise, double skipRate) {
    /** Enough to vary the choice among moves that are as good as equal. */
    private static final float TIE_BREAK_NOISE = 0.004f;

    static final SearchSettings FULL = ofNodes(Long.MAX_VALUE);

    private static final double[] NOISE = {16, 8, 4.5, 2.7, 1.7, 1.05, 0.62, 0.33, 0.12, TIE_BREAK_NOISE};
    private static final double[] SKIP_RATES = {0.95, 0.89, 0.82, 0.75, 0.68, 0.6, 0.51, 0.38, 0.2, 0};

    public static SearchSettings ofNodes(long nodes) {
        return new SearchSettings(nodes, TIE_BREAK_NOISE, 0);
    }

    static SearchSettings atLevel(double level) {
        if (level >= 10) {
            return FULL;
        }
        long nodes = Math.round(200 * StrictMath.pow(1.5, level - 1));
        return new SearchSettings(
                nodes, (float) LevelNoise.between(NOISE, level), LevelNoise.between(SKIP_RATES, level));
    }
}
