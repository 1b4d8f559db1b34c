package io.turnwise.bots.alphabeta;

import java.util.Arrays;

/**
 * The history heuristic, with continuation history for replies and follow-ups. A move's layout is known only to its
 * game, so the tables are indexed by hashes of moves.
 */
final class MoveHistory {
    /** No single table says more than this, either way. */
    static final int LIMIT = 4096;

    private static final int BITS = 15;
    private static final int MOVE_BITS = 13;

    private final short[] mainHistory = new short[2 << MOVE_BITS];
    private final short[] continuationHistory = new short[2 << BITS];

    void clear() {
        Arrays.fill(mainHistory, (short) 0);
        Arrays.fill(continuationHistory, (short) 0);
    }

    /** A number that stands for an earlier move in {@link #ofQuiet} and {@link #updateQuiet}. */
    static int context(long earlier, int pliesAgo, int side) {
        return (int) (((earlier * 2 + pliesAgo) * 0xC2B2AE3D27D4EB4FL) >>> (64 - BITS)) | side << BITS;
    }

    int of(long move, int side) {
        return mainHistory[hash(move) * 2 + side];
    }

    int ofQuiet(long move, int side, int reply, int followUp) {
        int hash = hash(move);
        return mainHistory[hash * 2 + side] + continuationHistory[reply ^ hash] + continuationHistory[followUp ^ hash];
    }

    void update(long move, int side, int bonus) {
        applyBonus(mainHistory, hash(move) * 2 + side, bonus);
    }

    void updateQuiet(long move, int side, int reply, int followUp, int bonus) {
        update(move, side, bonus);
        applyBonus(continuationHistory, reply ^ hash(move), bonus);
        applyBonus(continuationHistory, followUp ^ hash(move), bonus);
    }

    /** History gravity: the nearer a value is to the limit, the less it grows. */
    private static void applyBonus(short[] table, int index, int bonus) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / LIMIT);
    }

    private static int hash(long move) {
        return (int) ((move * 0x9E3779B97F4A7C15L) >>> (64 - MOVE_BITS));
    }
}
