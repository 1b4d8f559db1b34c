package io.turnwise.games.chess;

import static io.turnwise.games.chess.Squares.bit;
import static io.turnwise.games.chess.Squares.lowest;

/** The law of castling as Chess960 words it, of which the usual one is a special case. */
final class Castling {
    private static final int FILE_C = 2;
    private static final int FILE_D = 3;
    private static final int FILE_F = 5;
    private static final int FILE_G = 6;

    private Castling() {}

    static boolean isKingside(int king, int rook) {
        return rook > king;
    }

    static int kingTarget(int king, int rook) {
        return (king & 56) + (isKingside(king, rook) ? FILE_G : FILE_C);
    }

    static int rookTarget(int king, int rook) {
        return (king & 56) + (isKingside(king, rook) ? FILE_F : FILE_D);
    }

    /** Where the king may be said to go: onto its rook, or to its own target unless that reads as a plain step. */
    static long writtenTargets(int king, int rook) {
        int target = kingTarget(king, rook);
        return bit(rook) | (Math.abs(target - king) > 1 ? bit(target) : 0);
    }

    /** The other pieces on squares that the king or the rook crosses or lands on. */
    static long obstacles(Board board, int king, int rook) {
        long paths = path(king, kingTarget(king, rook)) | path(rook, rookTarget(king, rook));
        return paths & (board.occupied() ^ bit(king) ^ bit(rook));
    }

    /** Whether the king would cross or land on an attacked square. The rook shields nothing, as it leaves too. */
    static boolean isPathAttacked(Board board, int side, int king, int rook) {
        long blockers = board.occupied() ^ bit(king) ^ bit(rook);
        for (long path = path(king, kingTarget(king, rook)); path != 0; path &= path - 1) {
            if (board.attacks(side ^ 1, lowest(path), blockers)) {
                return true;
            }
        }
        return false;
    }

    static void make(Board board, int king, int rook) {
        moveBoth(board, king, kingTarget(king, rook), rook, rookTarget(king, rook));
    }

    static void unmake(Board board, int king, int rook) {
        moveBoth(board, kingTarget(king, rook), king, rookTarget(king, rook), rook);
    }

    /** Both are lifted first, since either may land where the other stood. */
    private static void moveBoth(Board board, int kingFrom, int kingTo, int rookFrom, int rookTo) {
        int king = board.remove(kingFrom);
        int rook = board.remove(rookFrom);
        board.put(kingTo, king);
        board.put(rookTo, rook);
    }

    private static long path(int from, int to) {
        return Attacks.between(from, to) | bit(to);
    }
}
