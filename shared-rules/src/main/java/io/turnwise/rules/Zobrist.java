package io.turnwise.rules;

import java.util.SplittableRandom;

/** Fixed random keys, for hashes that are updated move by move. */
public final class Zobrist {
    /** The key of the second seat being to move. */
    public static final long SECOND_TO_MOVE = 0x9E3779B97F4A7C15L;

    private Zobrist() {}

    /** The same {@code count} keys at every call. */
    public static long[] keys(int count) {
        return new SplittableRandom(count).longs(count).toArray();
    }
}
