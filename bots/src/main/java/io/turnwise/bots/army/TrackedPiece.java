package io.turnwise.bots.army;

/** One piece, and what its history shows of it. */
final class TrackedPiece {
    static final int GONE = -1;

    /** How many of the highest kinds are followed from afar. */
    static final int LEADERS = 3;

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

    /** Those whose side it has left. */
    int fled;

    /** Those that it has drawn back from when they were two steps away. */
    int avoided;

    // How often it has done the like to our hidden pieces.
    int approachedHidden;
    int approachedUnmoved;
    int sparedHidden;
    int fledHidden;

    /** For each of our leading kinds, how much nearer its own moves have brought it to the known ones. */
    final int[] drifts = new int[LEADERS];

    int steps;
    int firstMovedAt;
    int lastMovedAt;

    /** How often it has lately moved with one of ours close by. */
    float evasions;

    TrackedPiece(boolean own, int home, int kinds) {
        this.own = own;
        this.home = home;
        this.cell = home;
        this.kinds = kinds;
    }

    TrackedPiece(TrackedPiece other) {
        this(other.own, other.home, other.kinds);
        cell = other.cell;
        moved = other.moved;
        exposed = other.exposed;
        approached = other.approached;
        closedInOn = other.closedInOn;
        coveredAgainst = other.coveredAgainst;
        spared = other.spared;
        fled = other.fled;
        avoided = other.avoided;
        approachedHidden = other.approachedHidden;
        approachedUnmoved = other.approachedUnmoved;
        sparedHidden = other.sparedHidden;
        fledHidden = other.fledHidden;
        System.arraycopy(other.drifts, 0, drifts, 0, LEADERS);
        steps = other.steps;
        firstMovedAt = other.firstMovedAt;
        lastMovedAt = other.lastMovedAt;
        evasions = other.evasions;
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
