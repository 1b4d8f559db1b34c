package io.turnwise.bots.hidden.army;

/**
 * A piece as the search moves it, packed in an {@code int} that is never 0: the kinds that it may be, the cell on which
 * it stands at the root, and flags.
 */
final class Token {
    static final int NONE = 0;
    static final int ENEMY = 1 << 19;
    static final int EXPOSED = 1 << 20;
    static final int MOVED = 1 << 21;

    /** It is likely enough to be movable for the search to try its quiet moves. */
    static final int WALKS = 1 << 22;

    private Token() {}

    static int of(Unit unit, int kinds, boolean walks) {
        return kinds
                | unit.cell << Theatre.KINDS
                | (unit.own ? 0 : ENEMY)
                | (unit.exposed ? EXPOSED : 0)
                | (unit.moved ? MOVED : 0)
                | (walks ? WALKS : 0);
    }

    static int kinds(int token) {
        return token & Theatre.ANY;
    }

    /** The kind of one of our own. */
    static int kind(int token) {
        return Integer.numberOfTrailingZeros(token);
    }

    static int origin(int token) {
        return token >> Theatre.KINDS & 127;
    }

    static int side(int token) {
        return token >> 19 & 1;
    }

    static boolean is(int token, int flag) {
        return (token & flag) != 0;
    }

    /** The token after a fight that left these kinds possible. */
    static int afterFight(int token, int kinds) {
        int fought = (token & ~Theatre.ANY) | kinds | EXPOSED;
        return (kinds & Theatre.MOBILE) == 0 ? fought & ~WALKS : fought;
    }
}
