package io.turnwise.games.chess;

import static io.turnwise.games.chess.Kinds.KING;
import static io.turnwise.games.chess.Kinds.PAWN;
import static io.turnwise.games.chess.Squares.bit;

import io.turnwise.rules.Pieces;

/** Plays out the captures on one square, each with the least piece. It sees through a piece that has gone, but no pin. */
final class StaticExchange {
    private StaticExchange() {}

    static int of(Board board, int side, long move, int[] values) {
        int from = Moves.fromSquare(move);
        int victimSquare = Moves.victimSquare(move);
        int victim = board.pieceAt(victimSquare);
        int gain = victim == Pieces.NONE ? 0 : values[Pieces.kind(victim)];
        int kind = board.kindAt(from);
        if (Moves.isPromotion(move)) {
            kind = Moves.promotion(move);
            gain += values[kind] - values[PAWN];
        }
        long present = board.occupied() & ~bit(from) & ~bit(victimSquare);
        return kind == KING ? gain : gain - recapture(board, side ^ 1, Moves.toSquare(move), kind, present, values);
    }

    /** What a side gains by taking the piece on the square, or 0 if it had better not. */
    private static int recapture(Board board, int side, int square, int victim, long present, int[] values) {
        long attackers = attackers(board, side, square, present);
        if (attackers == 0) {
            return 0;
        }
        int kind = PAWN;
        while ((attackers & board.pieces(side, kind)) == 0) {
            kind--;
        }
        long left = present ^ Long.lowestOneBit(attackers & board.pieces(side, kind));
        if (kind == KING) {
            return attackers(board, side ^ 1, square, left) == 0 ? values[victim] : 0;
        }
        return Math.max(0, values[victim] - recapture(board, side ^ 1, square, kind, left, values));
    }

    private static long attackers(Board board, int side, int square, long present) {
        long attackers = board.leapersOnto(side, square) | (Attacks.king(square) & board.pieces(side, KING));
        for (long sliders = board.slidersFacing(side, square); sliders != 0; sliders &= sliders - 1) {
            if ((Attacks.between(square, Squares.lowest(sliders)) & present) == 0) {
                attackers |= Long.lowestOneBit(sliders);
            }
        }
        return attackers & present;
    }
}
