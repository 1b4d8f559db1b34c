package io.turnwise.bots.army;

/** The board on which the search moves {@link PackedPiece}s. */
final class SearchBoard {
    /** As they are at the root. */
    final FlagLines flagLines;

    private final int[] pieces;

    // Both indexed by 2 * side + word.
    private final long[] occupied = new long[4];
    private final long[] movablePieces = new long[4];

    private final BoardGeometry geometry;
    private long hash;

    SearchBoard(PieceTracker tracker, Beliefs beliefs) {
        geometry = tracker.rules.geometry;
        pieces = new int[geometry.size()];
        for (int cell = 0; cell < pieces.length; cell++) {
            TrackedPiece piece = tracker.at(cell);
            if (piece != null && piece.own) {
                put(cell, PackedPiece.of(piece, piece.kinds, piece.kind() < ArmyRules.BARRIER));
            } else if (piece != null) {
                put(
                        cell,
                        PackedPiece.of(
                                piece,
                                likelyKinds(beliefs.at(cell)),
                                beliefs.probability(cell, ArmyRules.MOBILE) > 0.5));
            }
        }
        flagLines = new FlagLines(tracker.rules, this, beliefs);
    }

    private static int likelyKinds(float[] probabilities) {
        int kinds = 0;
        for (int kind = 0; kind < ArmyRules.KINDS; kind++) {
            kinds |= probabilities[kind] > 0.002 ? 1 << kind : 0;
        }
        return kinds;
    }

    int at(int cell) {
        return pieces[cell];
    }

    void put(int cell, int packed) {
        toggle(cell, pieces[cell]);
        toggle(cell, packed);
        pieces[cell] = packed;
    }

    private void toggle(int cell, int packed) {
        if (packed != PackedPiece.NONE) {
            int word = 2 * PackedPiece.side(packed) + (cell >> 6);
            occupied[word] ^= 1L << cell;
            if ((packed & ArmyRules.MOBILE) != 0 && !geometry.headquarters[cell]) {
                movablePieces[word] ^= 1L << cell;
            }
            hash ^= mix((long) packed << 7 | cell);
        }
    }

    static long mix(long value) {
        long mixed = value * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
    }

    /** One word of the side's pieces that may be able to move. */
    long movablePieces(int side, int word) {
        return movablePieces[2 * side + word];
    }

    /** One word of the cells that the side holds. */
    long occupied(int side, int word) {
        return occupied[2 * side + word];
    }

    /** Whether the side has a piece within so many moves of a cell. */
    boolean hasNear(int side, int cell, int radius) {
        return geometry.isNear(cell, radius, occupied[2 * side], occupied[2 * side + 1]);
    }

    long hash() {
        return hash;
    }
}
