package io.turnwise.games.turnover;

import io.turnwise.rules.Grid;

/**
 * Where pieces can go from each square, as bitboards.
 *
 * <p>Along a file or a diagonal, subtracting the piece's bit from the blockers flips every bit up to the nearest one;
 * the same on the board turned upside down gives the other direction. A rank is looked up by its six inner squares.
 */
final class Reach {
    static final Grid GRID = new Grid(8, 8);

    private static final long FILE_A = 0x0101010101010101L;
    private static final long FILE_H = FILE_A << 7;

    private static final long[] FILES = new long[64];
    private static final long[] RISING = new long[64];
    private static final long[] FALLING = new long[64];
    private static final long[] LEAPS = new long[64];
    private static final byte[] RANKS = new byte[64 * 8];

    static {
        for (int square = 0; square < 64; square++) {
            FILES[square] = walk(square, 0, 1, 0);
            RISING[square] = walk(square, 1, 1, 0);
            FALLING[square] = walk(square, 1, -1, 0);
            for (int other = 0; other < 64; other++) {
                if (Math.abs((square % 8 - other % 8) * (square / 8 - other / 8)) == 2) {
                    LEAPS[square] |= 1L << other;
                }
            }
        }
        for (int index = 0; index < RANKS.length; index++) {
            RANKS[index] = (byte) walk(index % 8, 1, 0, (index / 8) << 1);
        }
    }

    private Reach() {}

    /** The squares that a piece reaches, whether or not its ring may land there. */
    static long of(int side, int kind, int square, long occupied) {
        return switch (kind) {
            case Rings.BISHOP -> diagonal(square, occupied);
            case Rings.ROOK -> straight(square, occupied);
            case Rings.QUEEN -> diagonal(square, occupied) | straight(square, occupied);
            case Rings.KNIGHT -> leaps(square);
            default -> ahead(side, kind, square, occupied) | diagonallyAhead(side, 1L << square);
        };
    }

    /** The squares along the rank and the file, up to and including the first piece each way. */
    static long straight(int square, long occupied) {
        int rankStart = square & 56;
        long rank = RANKS[((int) (occupied >>> (rankStart + 1)) & 63) * 8 + (square & 7)] & 0xFFL;
        return rank << rankStart | along(FILES[square], square, occupied);
    }

    /** The same along the diagonals. */
    static long diagonal(int square, long occupied) {
        return along(RISING[square], square, occupied) | along(FALLING[square], square, occupied);
    }

    static long leaps(int square) {
        return LEAPS[square];
    }

    /** The step of a Pawn, or the step and double step of a Castle. */
    static long ahead(int side, int kind, int square, long occupied) {
        long step = forward(side, 1L << square);
        return kind == Rings.CASTLE ? step | forward(side, step & ~occupied) : step;
    }

    static long diagonallyAhead(int side, long squares) {
        return forward(side, (squares & ~FILE_H) << 1 | (squares & ~FILE_A) >>> 1);
    }

    /** The squares strictly between two on a common line; none if they share no line. */
    static long between(int one, int other) {
        long ends = 1L << one | 1L << other;
        if ((straight(one, ends) & ends) != 0) {
            return straight(one, ends) & straight(other, ends);
        }
        return (diagonal(one, ends) & ends) == 0 ? 0 : diagonal(one, ends) & diagonal(other, ends);
    }

    static long lastRank(int side) {
        return side == 0 ? 0xFFL << 56 : 0xFFL;
    }

    private static long forward(int side, long squares) {
        return side == 0 ? squares << 8 : squares >>> 8;
    }

    private static long along(long line, int square, long occupied) {
        long blockers = occupied & line;
        long up = blockers - (1L << square);
        long down = Long.reverseBytes(Long.reverseBytes(blockers) - (1L << (square ^ 56)));
        return (up ^ down) & line;
    }

    private static long walk(int start, int right, int up, long blockers) {
        long reached = 0;
        for (int sign : new int[] {1, -1}) {
            int square = GRID.step(start, sign * right, sign * up);
            while (square != Grid.NO_SQUARE) {
                reached |= 1L << square;
                square = (blockers >>> square & 1) != 0 ? Grid.NO_SQUARE : GRID.step(square, sign * right, sign * up);
            }
        }
        return reached;
    }
}
