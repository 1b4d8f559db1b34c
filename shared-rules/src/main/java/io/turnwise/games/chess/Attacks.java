package io.turnwise.games.chess;

import static io.turnwise.games.chess.Squares.FILE_A;
import static io.turnwise.games.chess.Squares.FILE_H;
import static io.turnwise.games.chess.Squares.RANK_1;
import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.file;
import static io.turnwise.games.chess.Squares.has;
import static io.turnwise.games.chess.Squares.rank;

import io.turnwise.rules.Grid;

/**
 * The squares that each kind of piece attacks.
 *
 * <p>Sliders use kindergarten bitboards: one multiplication gathers a line's six inner squares into an index. Their
 * tables take 8 KB where magic bitboards take 800, so they stay in the cache and cost a cold start next to nothing.
 */
final class Attacks {
    private static final int[][] KING_STEPS = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    private static final int[][] KNIGHT_LEAPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}
    };
    private static final long FILE_B = FILE_A << 1;
    private static final long C2_TO_H7 = 0x0080402010080400L;

    private static final long[] KING = leaps(KING_STEPS);
    private static final long[] KNIGHT = leaps(KNIGHT_LEAPS);
    private static final long[] DIAGONAL = new long[64];
    private static final long[] ANTIDIAGONAL = new long[64];

    /** By a slider's file and its line's inner squares: the files that it reaches, on every rank. */
    private static final long[] FILES_REACHED = new long[8 * 64];

    /** By a slider's rank and its file's inner squares: the squares that it would reach on file a. */
    private static final long[] RANKS_REACHED = new long[8 * 64];

    private static final long[] BETWEEN = new long[64 * 64];
    private static final long[] RAY = new long[64 * 64];

    static {
        for (int square = 0; square < 64; square++) {
            DIAGONAL[square] = slideBothWays(square, 1, 1, 0);
            ANTIDIAGONAL[square] = slideBothWays(square, 1, -1, 0);
            for (int[] step : KING_STEPS) {
                fillRay(square, step[0], step[1]);
            }
        }
        for (int inner = 0; inner < 64; inner++) {
            long onRank = 2L * inner;
            long onFile = 0;
            for (int i = 0; i < 8; i++) {
                onFile |= has(onRank, i) ? bit(8 * i) : 0;
            }
            for (int i = 0; i < 8; i++) {
                FILES_REACHED[64 * i + inner] = slideBothWays(i, 1, 0, onRank) * FILE_A;
                RANKS_REACHED[64 * i + innerRanks(onFile)] = slideBothWays(8 * i, 0, 1, onFile);
            }
        }
    }

    private Attacks() {}

    static long king(int square) {
        return KING[square];
    }

    static long knight(int square) {
        return KNIGHT[square];
    }

    static long bishop(int square, long occupied) {
        return across(square, DIAGONAL[square], occupied) | across(square, ANTIDIAGONAL[square], occupied);
    }

    static long rook(int square, long occupied) {
        long alongFile = RANKS_REACHED[64 * rank(square) + innerRanks(occupied >>> file(square) & FILE_A)];
        long alongRank = FILES_REACHED[64 * file(square) + ((int) (occupied >>> ((square & 56) + 1)) & 63)];
        return alongFile << file(square) | (alongRank & RANK_1 << (square & 56));
    }

    /** What a bishop would attack on an empty board. */
    static long diagonals(int square) {
        return DIAGONAL[square] | ANTIDIAGONAL[square];
    }

    /** What a rook would attack on an empty board. */
    static long straights(int square) {
        return FILE_A << file(square) ^ RANK_1 << (square & 56);
    }

    /** What a piece of any kind but the pawn attacks. */
    static long piece(int kind, int square, long occupied) {
        return switch (kind) {
            case Kinds.KING -> king(square);
            case Kinds.QUEEN -> rook(square, occupied) | bishop(square, occupied);
            case Kinds.ROOK -> rook(square, occupied);
            case Kinds.BISHOP -> bishop(square, occupied);
            default -> knight(square);
        };
    }

    /** What a whole set of pawns attacks. */
    static long pawns(int side, long pawns) {
        return beside(Long.rotateLeft(pawns, Squares.forward(side)));
    }

    /** The squares to the left and right of some. */
    static long beside(long squares) {
        return (squares & ~FILE_A) >>> 1 | (squares & ~FILE_H) << 1;
    }

    /** The squares strictly between two that share a line, else none. */
    static long between(int from, int to) {
        return BETWEEN[64 * from + to];
    }

    /** The squares from beside {@code from}, through the other, to the board's edge; none if they share no line. */
    static long ray(int from, int through) {
        return RAY[64 * from + through];
    }

    /** A slider's attacks along a line that has at most one square on each file. */
    private static long across(int square, long line, long occupied) {
        return line & FILES_REACHED[64 * file(square) + ((int) (((line & occupied) * FILE_B) >>> 58) & 63)];
    }

    private static int innerRanks(long fileA) {
        return (int) ((fileA * C2_TO_H7) >>> 58) & 63;
    }

    private static long[] leaps(int[][] steps) {
        long[] targets = new long[64];
        for (int square = 0; square < 64; square++) {
            for (int[] step : steps) {
                targets[square] |= slide(square, step[0], step[1], -1);
            }
        }
        return targets;
    }

    private static void fillRay(int from, int right, int up) {
        long ray = slide(from, right, up, 0);
        long passed = 0;
        for (int to = Chess.GRID.step(from, right, up); to != Grid.NO_SQUARE; to = Chess.GRID.step(to, right, up)) {
            RAY[64 * from + to] = ray;
            BETWEEN[64 * from + to] = passed;
            passed |= bit(to);
        }
    }

    private static long slideBothWays(int from, int right, int up, long occupied) {
        return slide(from, right, up, occupied) | slide(from, -right, -up, occupied);
    }

    private static long slide(int from, int right, int up, long occupied) {
        int to = Chess.GRID.step(from, right, up);
        if (to == Grid.NO_SQUARE) {
            return 0;
        }
        return bit(to) | (has(occupied, to) ? 0 : slide(to, right, up, occupied));
    }
}
