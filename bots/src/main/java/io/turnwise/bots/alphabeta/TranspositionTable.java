package io.turnwise.bots.alphabeta;

import io.turnwise.rules.Position;
import java.util.Arrays;

/**
 * What the search remembers of positions. An entry is three words: a key, its data and its best move. A bucket is two
 * entries, of which the first keeps the deepest search, and the second the latest.
 */
final class TranspositionTable {
    static final int ENTRY_BYTES = 3 * Long.BYTES;

    /** The entry of a position that is not in the table. Its data has no depth and no bound. */
    static final int MISS = 0;

    // An exact score is both bounds.
    static final int LOWER = 1;
    static final int UPPER = 2;
    static final int EXACT = LOWER | UPPER;

    private static final int WORDS = 3;
    private static final int DATA = 1;
    private static final int MOVE = 2;

    /** A bound does not replace its position's entry from a search that was deeper by more than this. */
    private static final int KEPT_DEPTH = 3;

    private long[] words = new long[0];
    private int mask;

    /** Forgets everything, and from now on behaves as a table of this many entries: a power of two. */
    void reset(int entries) {
        int length = WORDS * (entries + 1);
        if (words.length < length) {
            words = new long[length];
        } else {
            Arrays.fill(words, 0, length, 0);
        }
        mask = entries - 2;
    }

    /** The entry of a key, or {@link #MISS}. It holds until the next {@link #store}. */
    int find(long key) {
        int first = bucket(key);
        return words[first] == key ? first : words[first + WORDS] == key ? first + WORDS : MISS;
    }

    long data(int entry) {
        return words[entry + DATA];
    }

    /** The best move, or {@link Position#NO_MOVE}, which is stored as the 0 of an empty entry. */
    long move(int entry) {
        return words[entry + MOVE] + Position.NO_MOVE;
    }

    void store(long key, int depth, int bounds, int score, int rawEval, long move) {
        int entry = bucket(key);
        if (words[entry] != key && (words[entry + WORDS] == key || depth < depth(data(entry)))) {
            entry += WORDS;
        }
        if (words[entry] == key && bounds != EXACT && depth + KEPT_DEPTH < depth(data(entry))) {
            return;
        }
        words[entry] = key;
        words[entry + DATA] = (long) score << 48 | (long) (char) rawEval << 32 | depth << 2 | bounds;
        words[entry + MOVE] = move - Position.NO_MOVE;
    }

    static int score(long data) {
        return (int) (data >> 48);
    }

    static int rawEval(long data) {
        return (short) (data >> 32);
    }

    static int depth(long data) {
        return (char) data >> 2;
    }

    static boolean isBound(long data, int bound) {
        return (data & bound) != 0;
    }

    // Multiplying first spreads even a poor hash over the table.
    private int bucket(long key) {
        return WORDS * (1 + ((int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & mask));
    }
}
