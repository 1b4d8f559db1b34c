package io.turnwise.games.turnover;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;

/** What one seat saw at one moment. */
final class Sight {
    private final Seat seat;
    private final long seen;
    private final long occupied;
    private final byte[] codes = new byte[64];

    Sight(Seat seat, Board board) {
        this.seat = seat;
        long seenSquares = 0;
        for (int square : requireNonNull(board.visible())) {
            seenSquares |= 1L << square;
        }
        long occupiedSquares = 0;
        for (Board.Piece piece : board.pieces()) {
            occupiedSquares |= 1L << piece.cell();
            codes[piece.cell()] = (byte) Pieces.code(piece.seat(), piece.kind());
        }
        seen = seenSquares;
        occupied = occupiedSquares;
    }

    Seat seat() {
        return seat;
    }

    long fog() {
        return ~seen;
    }

    /** The code of the piece that was seen on a square, if any. */
    int pieceAt(int square) {
        return codes[square];
    }

    /** The seen squares on which the position has something else, and those in the fog where it has a lost piece. */
    long contradictions(RingPosition position) {
        long wrong = ((position.occupied() ^ occupied) & seen) | (position.army(seat.ordinal()) & fog());
        for (long rest = occupied & ~wrong; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            if (position.pieceAt(square) != codes[square]) {
                wrong |= 1L << square;
            }
        }
        return wrong;
    }
}
