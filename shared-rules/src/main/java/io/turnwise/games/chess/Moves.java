package io.turnwise.games.chess;

import io.turnwise.rules.MoveList;

/**
 * Packed moves: {@code from | to << 6 | promotion << 12}, and a flag each for en passant and castling. Castling is
 * held as the king's move onto its own rook, which is unambiguous in Chess960 too.
 */
final class Moves {
    /** No pawn becomes a king, so that kind's number is free to mean none. */
    static final int NO_PROMOTION = Kinds.KING;

    private static final int EN_PASSANT = 1 << 15;
    private static final int CASTLING = 1 << 16;

    private Moves() {}

    static int plain(int from, int to) {
        return from | to << 6;
    }

    /** Adds the plain move from one square to each target. */
    static void addFrom(int from, long targets, MoveList moves) {
        moves.addEach(targets, from, plain(0, 1));
    }

    /** Adds the plain move to each target from the square that is a stride before it. */
    static void addByStride(int stride, long targets, MoveList moves) {
        moves.addEach(targets, -stride, plain(1, 1));
    }

    static int promoting(int from, int to, int kind) {
        return plain(from, to) | kind << 12;
    }

    static int enPassant(int from, int to) {
        return plain(from, to) | EN_PASSANT;
    }

    static int castling(int king, int rook) {
        return plain(king, rook) | CASTLING;
    }

    static int fromSquare(long move) {
        return (int) move & 63;
    }

    static int toSquare(long move) {
        return (int) move >> 6 & 63;
    }

    static int promotion(long move) {
        return (int) move >> 12 & 7;
    }

    static boolean isPromotion(long move) {
        return promotion(move) != NO_PROMOTION;
    }

    static boolean isEnPassant(long move) {
        return (move & EN_PASSANT) != 0;
    }

    static boolean isCastling(long move) {
        return (move & CASTLING) != 0;
    }

    /** Where the piece that the move may take stands. A pawn taken en passant is beside its taker. */
    static int victimSquare(long move) {
        return isEnPassant(move) ? toSquare(move) ^ 8 : toSquare(move);
    }
}
