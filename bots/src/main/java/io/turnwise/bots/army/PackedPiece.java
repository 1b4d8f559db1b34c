package io.turnwise.bots.army;

/**
 * A piece as the search moves it, packed in an {@code int} that is never 0: the kinds that it may be, the cell on which
 * it stands at the root, and flags.
 */
final class PackedPiece {
    static final int NONE = 0;
    static final int ENEMY = 1 << 19;
    static final int EXPOSED = 1 << 20;
    static final int MOVED = 1 << 21;

    /** It is likely enough to be movable for the search to try its quiet moves. */
    static final int WALKS = 1 << 22;

    private PackedPiece() {}

    static int of(TrackedPiece piece, int kinds, boolean walks) {
        return kinds
                | piece.cell << ArmyRules.KINDS
                | (piece.own ? 0 : ENEMY)
                | (piece.exposed ? EXPOSED : 0)
                | (piece.moved ? MOVED : 0)
                | (walks ? WALKS : 0);
    }

    static int kinds(int packed) {
        return packed & ArmyRules.ANY;
    }

    /** The kind of one of our own. */
    static int kind(int packed) {
        return Integer.numberOfTrailingZeros(packed);
    }

    static int origin(int packed) {
        return packed >> ArmyRules.KINDS & 127;
    }

    static int side(int packed) {
        return packed >> 19 & 1;
    }

    static boolean is(int packed, int flag) {
        return (packed & flag) != 0;
    }

    /** The piece after a fight or a run that left these kinds possible. */
    static int shown(int packed, int kinds) {
        int seen = (packed & ~ArmyRules.ANY) | kinds | EXPOSED;
        return (kinds & ArmyRules.MOBILE) == 0 ? seen & ~WALKS : seen;
    }
}
