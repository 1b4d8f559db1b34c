package io.turnwise.games.chess;

/** Squares from 0 (a1) to 63 (h8), and bitboards, which are sets of them. A side is 0 for White and 1 for Black. */
final class Squares {
    static final int WHITE = 0;
    static final int BLACK = 1;

    static final long FILE_A = 0x0101010101010101L;
    static final long FILE_H = FILE_A << 7;
    static final long RANK_1 = 0xFF;
    static final long RANK_8 = RANK_1 << 56;
    static final long DARK = 0xAA55AA55AA55AA55L;

    private Squares() {}

    static int file(int square) {
        return square & 7;
    }

    static int rank(int square) {
        return square >> 3;
    }

    static long bit(int square) {
        return 1L << square;
    }

    static boolean has(long squares, int square) {
        return (squares >>> square & 1) != 0;
    }

    /** Of a set that is not empty. The mask shows the JIT that a table needs no bounds check. */
    static int lowest(long squares) {
        return Long.numberOfTrailingZeros(squares) & 63;
    }

    static int highest(long squares) {
        return 63 - Long.numberOfLeadingZeros(squares);
    }

    static boolean several(long squares) {
        return (squares & (squares - 1)) != 0;
    }

    /** A rank as the side counts it, from 1 at its own edge. */
    static long relativeRank(int side, int number) {
        return RANK_1 << (8 * (number - 1) ^ 56 * side);
    }

    /** What a pawn's step adds to its square. */
    static int forward(int side) {
        return 8 - 16 * side;
    }

    static String name(int square) {
        return Chess.GRID.name(square);
    }
}
