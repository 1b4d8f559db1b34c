package io.turnwise.bots.common;

import io.turnwise.bots.Bot;

/**
 * The ten levels of an {@link Engine}, and the fractions between them. Each level below the top searches a fixed
 * multiple of the nodes of the one before, and chooses with less noise. The top level searches until its deadline.
 */
public final class Levels {

    private static final double LOWEST_NODES = 60;
    private static final double NODE_GROWTH = 2.25;
    private static final double LOWEST_TEMPERATURE = 0.45;
    private static final double TEMPERATURE_DECAY = 0.68;

    // Even the top level has a little noise at first, or it would always open alike.
    private static final int OPENING_PLIES = 6;
    private static final double OPENING_TEMPERATURE = 0.03;

    private Levels() {}

    /** The limits for the move at a ply of the game. */
    public static Limits limits(double level, int ply, long seed, long stopAt) {
        double steps = level - Bot.LOWEST_LEVEL;
        boolean top = level >= Bot.HIGHEST_LEVEL;
        long nodes = top ? Limits.UNLIMITED : Math.round(LOWEST_NODES * StrictMath.pow(NODE_GROWTH, steps));
        double temperature = top ? 0 : LOWEST_TEMPERATURE * StrictMath.pow(TEMPERATURE_DECAY, steps);
        if (ply < OPENING_PLIES) {
            temperature = Math.max(temperature, OPENING_TEMPERATURE);
        }
        // A match may keep one seed throughout, and must not draw the same noise at every move.
        return new Limits(
                nodes, Limits.MAX_DEPTH, stopAt, Limits.MOVE_ONLY, temperature, seed + ply * 0xD1B54A32D192ED03L);
    }
}
