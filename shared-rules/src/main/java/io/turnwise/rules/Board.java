package io.turnwise.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A board as one viewer sees it.
 *
 * @param pieces the pieces that the viewer sees, by rising cell
 * @param visible in fog, the cells that the viewer sees, rising; else null
 */
public record Board(List<Piece> pieces, @Nullable List<Integer> visible) {
    /** The kind of a piece that the viewer may not know. */
    public static final int UNKNOWN = -1;

    /**
     * A piece on a cell.
     *
     * @param kind an index into {@link Description#pieces()}, or {@link #UNKNOWN}
     * @param marks public facts that the game keeps about the piece, such as {@code moved}
     */
    public record Piece(int cell, Seat seat, int kind, Map<String, Boolean> marks) {
        public Piece(int cell, Seat seat, int kind) {
            this(cell, seat, kind, Map.of());
        }
    }

    public Board {
        pieces = List.copyOf(pieces);
        visible = visible == null ? null : List.copyOf(visible);
    }

    /** Everything on a position's first {@code cells} cells. */
    public static Board open(Position position, int cells) {
        var pieces = new ArrayList<Piece>();
        for (int cell = 0; cell < cells; cell++) {
            int code = position.pieceAt(cell);
            if (code != Pieces.NONE) {
                pieces.add(new Piece(cell, Pieces.owner(code), Pieces.kind(code)));
            }
        }
        return new Board(pieces, null);
    }
}
