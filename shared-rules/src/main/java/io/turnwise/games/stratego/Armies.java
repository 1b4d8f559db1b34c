package io.turnwise.games.stratego;

import static io.turnwise.games.stratego.Field.HALF;

import io.turnwise.rules.Grid;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Zobrist;

/**
 * The pieces on a board, with the sets and hashes that follow from them. A square holds a <em>token</em>: a {@link
 * Pieces} code with the marks {@link #MOVED} and {@link #REVEALED}, or 0.
 */
final class Armies {
    static final int CODE = 31;
    static final int MOVED = 32;
    static final int REVEALED = 64;

    private static final long[] KEYS = Zobrist.keys(32 * 128);

    private final Field field;
    private final byte[] squares;

    // Both indexed by 2 * side + half.
    private final long[] occupied;
    private final long[] mobile;

    private int flags;
    private long hash;
    private long outline;

    Armies(Field field) {
        this.field = field;
        squares = new byte[field.grid.size()];
        occupied = new long[4];
        mobile = new long[4];
    }

    Armies(Armies original) {
        field = original.field;
        squares = original.squares.clone();
        occupied = original.occupied.clone();
        mobile = original.mobile.clone();
        flags = original.flags;
        hash = original.hash;
        outline = original.outline;
    }

    static int kind(int token) {
        return Pieces.kind(token & CODE);
    }

    static int side(int token) {
        return (token - 1) & 1;
    }

    int at(int square) {
        return squares[square];
    }

    void put(int square, int token) {
        toggle(square, squares[square]);
        toggle(square, token);
        squares[square] = (byte) token;
    }

    private void toggle(int square, int token) {
        if (token == 0) {
            return;
        }
        int side = side(token);
        int half = square < HALF ? 0 : 1;
        long bit = 1L << (square - half * HALF);
        occupied[2 * side + half] ^= bit;
        if (Kinds.moves(kind(token))) {
            mobile[2 * side + half] ^= bit;
        } else if (kind(token) == Kinds.FLAG) {
            flags ^= 1 << side;
        }
        hash ^= KEYS[(token & CODE) * 128 + square];
        outline ^= outlineKey(side, square);
    }

    boolean holds(int side, int square) {
        return squares[square] != 0 && side(squares[square]) == side;
    }

    boolean isBeside(int side, int square) {
        for (int direction = 0; direction < 4; direction++) {
            int next = field.step(square, direction);
            if (next != Grid.NO_SQUARE && holds(side, next)) {
                return true;
            }
        }
        return false;
    }

    boolean hasFlag(int side) {
        return (flags >> side & 1) != 0;
    }

    /** The side's movable pieces in one half of the board. */
    long mobile(int side, int half) {
        return mobile[2 * side + half];
    }

    /** Whether the side has a basic move with a piece other than that on {@code except}, which may be no square. */
    boolean canStep(int side, int except) {
        long low = mobile(side, 0);
        long high = mobile(side, 1);
        if (except >= HALF) {
            high &= ~(1L << (except - HALF));
        } else if (except >= 0) {
            low &= ~(1L << except);
        }
        return field.anyStep(low, high, occupied[2 * side], occupied[2 * side + 1]);
    }

    long hash() {
        return hash;
    }

    /** A hash of which side holds each square. */
    long outline() {
        return outline;
    }

    long outlineAfter(int side, int from, int to) {
        return outline ^ outlineKey(side, from) ^ outlineKey(side, to);
    }

    private static long outlineKey(int side, int square) {
        return KEYS[(30 + side) * 128 + square];
    }
}
