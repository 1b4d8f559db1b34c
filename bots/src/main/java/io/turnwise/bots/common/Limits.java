package io.turnwise.bots.common;

/**
 * How far a search may go, and how carefully it chooses.
 *
 * @param nodes how many positions it may visit, or {@link #UNLIMITED}
 * @param depth how many plies deep it may go
 * @param stopAt when it must stop, on the scale of {@link System#nanoTime()}
 * @param lines how many moves it must appraise, or {@link #MOVE_ONLY}
 * @param temperature in log-odds of winning: a move that is worse by this much is chosen {@code e} times less often
 * @param seed the source of all its chance
 */
public record Limits(long nodes, int depth, long stopAt, int lines, double temperature, long seed) {
    public static final long UNLIMITED = Long.MAX_VALUE;

    public static final int MAX_DEPTH = 100;

    /** As {@link #lines()}: the best move is wanted, and its score will not be shown. */
    public static final int MOVE_ONLY = 0;

    private static final long DAY_NANOS = 86_400_000_000_000L;

    /** A fixed amount of work, whatever time it takes. */
    public static Limits ofNodes(long nodes, double temperature, long seed) {
        return new Limits(nodes, MAX_DEPTH, System.nanoTime() + DAY_NANOS, MOVE_ONLY, temperature, seed);
    }

    public static Limits ofDepth(int depth) {
        return new Limits(UNLIMITED, depth, System.nanoTime() + DAY_NANOS, 1, 0, 0);
    }

    public static Limits analysis(int lines, long seed, long stopAt) {
        return new Limits(UNLIMITED, MAX_DEPTH, stopAt, lines, 0, seed);
    }

    public long remainingNanos() {
        return stopAt - System.nanoTime();
    }

    /** Whether only the clock ends the search, so that nobody expects it to repeat exactly. */
    public boolean isTimed() {
        return nodes == UNLIMITED && depth == MAX_DEPTH;
    }
}
