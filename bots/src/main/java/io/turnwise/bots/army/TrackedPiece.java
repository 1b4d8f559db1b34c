package io.turnwise.bots.army;

/** One piece, and what its history shows of it. */
final class TrackedPiece {
    static final int GONE = -1;

    final boolean own;

    /** Where it started, or {@link #GONE} if the starting position left it out. */
    final int home;

    int cell;

    /** The kinds that it may be; one, if it is our own. */
    int kinds;

    boolean moved;

    /** Whether its opponent has seen it fight or run. */
    boolean exposed;

    /** Our known kinds that it has walked up to. */
    int approached;

    /** Those that it has closed in on, to two steps away. */
    int closedInOn;

    /** Those against which it has covered a weaker friend, by standing beside it. */
    int coveredAgainst;

    /** Those that it could have attacked and did not. */
    int spared;

    int steps;

    /** How often it has lately moved with one of ours close by. */
    float evasions;

    TrackedPiece(boolean own, int home, int kinds) {
        this.own = own;
        this.home = home;
        this.cell = home;
        this.kinds = kinds;
    }

    boolean isKnown() {
        return Integer.bitCount(kinds) == 1;
    }

    /** Its kind, if it {@link #isKnown()}. */
    int kind() {
        return Integer.numberOfTrailingZeros(kinds);
    }

    /** Keeps only these kinds, unless that would leave none. */
    void narrow(int possible) {
        kinds = (kinds & possible) == 0 ? kinds : kinds & possible;
    }
}
