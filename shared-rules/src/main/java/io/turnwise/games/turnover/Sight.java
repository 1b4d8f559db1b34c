package io.turnwise.games.turnover;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Pieces;

/** What one seat saw at one moment. */
final class Sight {
    private final long seen;
    private final long occupied;
    private final byte[] codes = new byte[64];

    Sight(Board board) {
        seen = requireNonNull(board.visible()).stream()
                .mapToLong(square -> 1L << square)
                .sum();
        occupied =
                board.pieces().stream().mapToLong(piece -> 1L << piece.cell()).sum();
        board.pieces().forEach(piece -> codes[piece.cell()] = (byte) Pieces.code(piece.seat(), piece.kind()));
    }

    long fog() {
        return ~seen;
    }

    /** The code of the piece on a square that was seen. */
    int pieceAt(int square) {
        return codes[square];
    }

    /** The seen squares on which the position has something else. */
    long contradictions(RingPosition position) {
        long wrong = (position.occupied() ^ occupied) & seen;
        for (long rest = occupied & ~wrong; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            if (position.pieceAt(square) != codes[square]) {
                wrong |= 1L << square;
            }
        }
        return wrong;
    }
}
