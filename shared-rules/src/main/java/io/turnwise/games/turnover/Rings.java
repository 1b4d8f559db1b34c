package io.turnwise.games.turnover;

import io.turnwise.rules.Pieces;
import java.util.List;

/** The six kinds of piece, and what becomes of their rings in a move. */
final class Rings {
    // The first three are a single ring, and so also name the outer ring, the middle ring and the core.
    static final int PAWN = 0;
    static final int BISHOP = 1;
    static final int ROOK = 2;
    static final int KNIGHT = 3;
    static final int QUEEN = 4;
    static final int CASTLE = 5;

    static final List<String> NAMES = List.of("pawn", "bishop", "rook", "knight", "queen", "castle");

    /** By piece code. */
    static final String LETTERS = ".PpBbRrNnQqKk";

    /** By piece code: bit {@code n} is set if it holds ring {@code n}. */
    private static final int[] SETS = {0, 1, 1, 2, 2, 4, 4, 3, 3, 6, 6, 7, 7};

    /** By set of rings: the first seat's code for it. An outer ring and a core make no piece. */
    private static final int[] CODES = {0, 1, 3, 7, 5, 0, 9, 11};

    private Rings() {}

    /** The piece's rings, a bit for each. */
    static int of(int piece) {
        return SETS[piece];
    }

    /** The one ring of a piece that moves. */
    static int outermost(int piece) {
        return Integer.numberOfTrailingZeros(SETS[piece]);
    }

    static int leftBehind(int mover) {
        int rest = SETS[mover] & (SETS[mover] - 1);
        return rest == 0 ? Pieces.NONE : CODES[rest] + ((mover - 1) & 1);
    }

    /** Whether the mover's ring fits the occupant, or the square is empty. */
    static boolean fits(int mover, int occupant) {
        int ring = Integer.lowestOneBit(SETS[mover]);
        return (SETS[occupant] & ring) == 0 && CODES[SETS[occupant] | ring] != Pieces.NONE;
    }

    /** The piece that stands on the destination after the move, before any promotion. */
    static int landed(int mover, int occupant) {
        int kept = fits(mover, occupant) ? SETS[occupant] : 0;
        return CODES[kept | Integer.lowestOneBit(SETS[mover])] + ((mover - 1) & 1);
    }

    /** Whether this piece becomes a Queen on that square. */
    static boolean promotes(int piece, int square) {
        int kind = Pieces.kind(piece);
        return (Reach.lastRank((piece - 1) & 1) >>> square & 1) != 0 && (kind == PAWN || kind == CASTLE);
    }
}
