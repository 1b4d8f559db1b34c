package io.turnwise.bots.hidden.army;

/** A side's latest move and how often running it has gone back and forth there, packed in an {@code int}. */
final class Shuttle {
    static final int NONE = 0;

    private static final int LIMIT = 3;

    private Shuttle() {}

    static int after(int shuttle, int from, int to) {
        return from | to << 7 | (reverses(shuttle, from, to) ? count(shuttle) + 1 : 1) << 14;
    }

    /** Whether the two-squares rule bans the move. */
    static boolean bans(int shuttle, int from, int to) {
        return count(shuttle) >= LIMIT && reverses(shuttle, from, to);
    }

    static int count(int shuttle) {
        return shuttle >> 14;
    }

    private static boolean reverses(int shuttle, int from, int to) {
        return (shuttle & 0x3FFF) == (to | from << 7);
    }
}
