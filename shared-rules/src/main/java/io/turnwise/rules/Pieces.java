package io.turnwise.rules;

/**
 * Piece codes: an owner and a kind in one small number. A kind is an index into {@link Description#pieces()}, and the
 * codes of a game with {@code n} kinds run from 1 to {@code 2n}.
 */
public final class Pieces {
    /** The code of no piece. */
    public static final int NONE = 0;

    private Pieces() {}

    public static int code(Seat owner, int kind) {
        return code(owner.ordinal(), kind);
    }

    public static int code(int ownerOrdinal, int kind) {
        return 1 + 2 * kind + ownerOrdinal;
    }

    public static Seat owner(int code) {
        return Seat.of((code - 1) & 1);
    }

    public static int kind(int code) {
        return (code - 1) >> 1;
    }
}
