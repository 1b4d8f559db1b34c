package io.turnwise.bots.army;

/** A side's latest move and how often running it has gone back and forth there, packed in an {@code int}. */
final class TwoSquaresRule {
    static final int NONE = 0;

    private static final int LIMIT = 3;

    private TwoSquaresRule() {}

    static int after(int repetition, int from, int to) {
        return from | to << 7 | (reverses(repetition, from, to) ? count(repetition) + 1 : 1) << 14;
    }

    /** Whether the two-squares rule bans the move. */
    static boolean bans(int repetition, int from, int to) {
        return count(repetition) >= LIMIT && reverses(repetition, from, to);
    }

    static int from(int repetition) {
        return repetition & 127;
    }

    static int to(int repetition) {
        return repetition >> 7 & 127;
    }

    static int count(int repetition) {
        return repetition >> 14;
    }

    private static boolean reverses(int repetition, int from, int to) {
        return (repetition & 0x3FFF) == (to | from << 7);
    }
}
