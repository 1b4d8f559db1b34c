package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.CELLS;
import static io.turnwise.games.koshogi.Geometry.SIZE;

import io.turnwise.rules.Pieces;
import io.turnwise.rules.Zobrist;
import java.util.Arrays;

/** Where the pieces stand, with a journal of every change, by which a move is taken back or reported. */
final class Placement {
    private static final long[] KEYS = Zobrist.keys(CELLS * Kind.PIECE_CODES);

    /** The {@link Pieces} code on each cell; for reading only. */
    final int[] cells;

    final Lines lines;

    private final int[] counts;
    private long hash;

    /** Each entry is {@code cell << 8 | the piece that stood there}. */
    private int[] journal = new int[64];

    private int changes;

    Placement() {
        cells = new int[CELLS];
        counts = new int[Kind.PIECE_CODES];
        lines = new Lines();
    }

    /** A copy with an empty journal. */
    Placement(Placement original) {
        cells = original.cells.clone();
        counts = original.counts.clone();
        lines = new Lines(original.lines);
        hash = original.hash;
    }

    /** The ordinal of a piece's owner. */
    static int sideOf(int piece) {
        return (piece - 1) & 1;
    }

    /** Whether a piece, or {@link Pieces#NONE}, belongs to the seat with this ordinal. */
    static boolean belongsTo(int piece, int side) {
        return piece != Pieces.NONE && sideOf(piece) == side;
    }

    long hash() {
        return hash;
    }

    int count(Kind kind, int side) {
        return counts[kind.piece(side)];
    }

    boolean has(Kind kind, int side) {
        return count(kind, side) > 0;
    }

    /** The first cell from this one on that holds a piece of the side, or {@link Geometry#OFF_BOARD}. */
    int nextOf(int side, int from) {
        for (int rank = from / SIZE, file = from % SIZE; rank < SIZE; rank++, file = 0) {
            int files = lines.onRank(rank, side) & -1 << file;
            if (files != 0) {
                return rank * SIZE + Integer.numberOfTrailingZeros(files);
            }
        }
        return Geometry.OFF_BOARD;
    }

    /** The hash of one piece on a cell. */
    static long key(int piece, int cell) {
        return KEYS[piece * CELLS + cell];
    }

    /** Takes a piece off for a moment, outside the journal, the counts and the hash. {@link #restore} must follow. */
    int lift(int cell) {
        int piece = cells[cell];
        if (piece != Pieces.NONE) {
            lines.toggle(cell, sideOf(piece));
            cells[cell] = Pieces.NONE;
        }
        return piece;
    }

    void restore(int cell, int piece) {
        if (piece != Pieces.NONE) {
            lines.toggle(cell, sideOf(piece));
            cells[cell] = piece;
        }
    }

    void put(int cell, int piece) {
        if (changes == journal.length) {
            journal = Arrays.copyOf(journal, 2 * changes);
        }
        journal[changes++] = cell << 8 | cells[cell];
        set(cell, piece);
    }

    /** Turns every piece with one code into another, or into {@link Pieces#NONE}. */
    void replaceAll(int piece, int replacement) {
        for (int cell = 0; counts[piece] > 0; cell++) {
            if (cells[cell] == piece) {
                put(cell, replacement);
            }
        }
    }

    /** How many changes the journal holds. */
    int changes() {
        return changes;
    }

    int changedCell(int change) {
        return journal[change] >> 8;
    }

    /** What stood on the cell before that change. */
    int formerPiece(int change) {
        return journal[change] & 0xFF;
    }

    /** What that change put on the cell. */
    int laterPiece(int change) {
        for (int later = change + 1; later < changes; later++) {
            if (changedCell(later) == changedCell(change)) {
                return formerPiece(later);
            }
        }
        return cells[changedCell(change)];
    }

    /** Takes back all but so many changes. */
    void rollBack(int kept) {
        while (changes > kept) {
            changes--;
            set(changedCell(changes), formerPiece(changes));
        }
    }

    private void set(int cell, int piece) {
        toggle(cell, cells[cell], -1);
        toggle(cell, piece, 1);
        cells[cell] = piece;
    }

    private void toggle(int cell, int piece, int change) {
        if (piece != Pieces.NONE) {
            counts[piece] += change;
            lines.toggle(cell, sideOf(piece));
            hash ^= key(piece, cell);
        }
    }
}
