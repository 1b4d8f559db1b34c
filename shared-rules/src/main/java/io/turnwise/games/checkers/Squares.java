package io.turnwise.games.checkers;

/**
 * The dark squares. Bitboards number all 64 from a1 along each rank, so that a diagonal step is one shift; the game's
 * cells are the 32 dark ones in the same order; and PDN numbers each rank from the h side.
 */
final class Squares {
    static final int BLACK = 0;
    static final int WHITE = 1;
    static final int COUNT = 32;

    /** A step off one side of the board wraps round onto a light square, so this mask is all the edge test needed. */
    static final long DARK = 0xAA55AA55AA55AA55L;

    private Squares() {}

    /** What a step adds to a square. Directions 0 and 1 are forward for Black, 2 and 3 for White. */
    static int stride(int direction) {
        int upwards = 7 + 2 * (direction & 1);
        return direction < 2 ? upwards : -upwards;
    }

    /** Every square of a set moved one step, less those that leave the board. */
    static long shift(long squares, int stride) {
        return (stride > 0 ? squares << stride : squares >>> -stride) & DARK;
    }

    /** The far rank, where the side's men are crowned. */
    static long kingRow(int side) {
        return side == BLACK ? 0xFFL << 56 : 0xFFL;
    }

    static long bit(int square) {
        return 1L << square;
    }

    static boolean has(long squares, int square) {
        return (squares >>> square & 1) != 0;
    }

    static int cell(int square) {
        return square >> 1;
    }

    static int ofCell(int cell) {
        return 2 * cell + (cell >> 2 & 1);
    }

    static int number(int square) {
        return (cell(square) ^ 3) + 1;
    }

    static int ofNumber(int number) {
        return ofCell((number - 1) ^ 3);
    }

    static String name(int square) {
        return Checkers.GRID.name(square);
    }
}
