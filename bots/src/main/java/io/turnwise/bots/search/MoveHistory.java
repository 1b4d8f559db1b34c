package io.turnwise.bots.search;

import java.util.Arrays;

/**
 * How well moves have done so far in a search: by themselves, as replies, and as follow-ups. A move's layout is its
 * game's secret, so the tables are indexed by hashes of moves.
 */
final class MoveHistory {
    /** No single table says more than this, either way. */
    static final int LIMIT = 4096;

    private static final int BITS = 15;
    private static final int MOVE_BITS = 13;

    private final short[] alone = new short[2 << MOVE_BITS];
    private final short[] paired = new short[2 << BITS];

    void clear() {
        Arrays.fill(alone, (short) 0);
        Arrays.fill(paired, (short) 0);
    }

    /** A number that stands for an earlier move in {@link #ofQuiet} and {@link #rewardQuiet}. */
    static int context(long earlier, int pliesAgo, int side) {
        return (int) (((earlier * 2 + pliesAgo) * 0xC2B2AE3D27D4EB4FL) >>> (64 - BITS)) | side << BITS;
    }

    int of(long move, int side) {
        return alone[hash(move) * 2 + side];
    }

    int ofQuiet(long move, int side, int reply, int followUp) {
        int hash = hash(move);
        return alone[hash * 2 + side] + paired[reply ^ hash] + paired[followUp ^ hash];
    }

    void reward(long move, int side, int bonus) {
        nudge(alone, hash(move) * 2 + side, bonus);
    }

    void rewardQuiet(long move, int side, int reply, int followUp, int bonus) {
        reward(move, side, bonus);
        nudge(paired, reply ^ hash(move), bonus);
        nudge(paired, followUp ^ hash(move), bonus);
    }

    /** The nearer a value is to the limit, the less it grows. */
    private static void nudge(short[] table, int index, int bonus) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / LIMIT);
    }

    private static int hash(long move) {
        return (int) ((move * 0x9E3779B97F4A7C15L) >>> (64 - MOVE_BITS));
    }
}
