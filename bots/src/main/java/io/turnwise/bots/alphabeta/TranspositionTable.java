package io.turnwise.bots.alphabeta;

import java.util.Arrays;

/**
 * What the search remembers of positions. A bucket is two entries of two words each, a key and its data: the first keeps
 * the deepest search, and the second the latest.
 */
final class TranspositionTable {
    static final int ENTRY_BYTES = 2 * Long.BYTES;
    static final long MISS = 0;
    static final int NO_INDEX = 0xFFFF;

    // An exact score is both bounds.
    static final int LOWER = 1;
    static final int UPPER = 2;

    private long[] words = new long[0];
    private int mask;

    /** Forgets everything, and from now on behaves as a table of this many entries: a power of two. */
    void reset(int entries) {
        if (words.length < 2 * entries) {
            words = new long[2 * entries];
        } else {
            Arrays.fill(words, 0, 2 * entries, 0);
        }
        mask = 2 * entries - 4;
    }

    /** The data stored for a key, or {@link #MISS}. */
    long find(long key) {
        int at = bucket(key);
        return words[at] == key ? words[at + 1] : words[at + 2] == key ? words[at + 3] : MISS;
    }

    /** Stores a result. The best move is given by its index among the legal moves, so that it fits for any game. */
    void store(long key, int depth, int bounds, int score, int rawEval, int moveIndex) {
        int at = bucket(key);
        if (words[at] != key && depth < depth(words[at + 1])) {
            at += 2;
        }
        words[at] = key;
        words[at + 1] = (long) score << 48 | (long) (char) rawEval << 32 | (long) moveIndex << 16 | depth << 2 | bounds;
    }

    static int score(long data) {
        return (int) (data >> 48);
    }

    static int rawEval(long data) {
        return (short) (data >> 32);
    }

    static int moveIndex(long data) {
        return data == MISS ? NO_INDEX : (char) (data >> 16);
    }

    static int depth(long data) {
        return (char) data >> 2;
    }

    static boolean isBound(long data, int bound) {
        return (data & bound) != 0;
    }

    // Multiplying first spreads even a poor hash over the table.
    private int bucket(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & mask;
    }
}
