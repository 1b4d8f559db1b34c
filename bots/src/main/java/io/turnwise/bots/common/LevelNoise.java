package io.turnwise.bots.common;

/** What the hidden games' levels share. */
public final class LevelNoise {
    private LevelNoise() {}

    /** A setting at any level from 1 to 10, given its values at the whole ones. */
    public static double between(double[] byLevel, double level) {
        int below = Math.min((int) level - 1, byLevel.length - 2);
        return byLevel[below] + (level - 1 - below) * (byLevel[below + 1] - byLevel[below]);
    }
}
