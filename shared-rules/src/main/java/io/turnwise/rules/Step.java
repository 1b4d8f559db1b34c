package io.turnwise.rules;

import java.util.List;

/**
 * One click of a move.
 *
 * @param changes what the board shows once it is clicked. {@link Position#steps} lists only what the kind does not
 *     imply, such as a piece jumped over. A {@link DescribedMove} lists everything, so that its steps, applied in
 *     order, give the position after the move
 */
public record Step(Kind kind, int cell, List<Change> changes) {
    /** What a click does. */
    public enum Kind {
        /** Picks up the piece that is to move. */
        ORIGIN,
        /** Puts a new piece on the board. */
        PLACEMENT,
        /** Takes the moving piece to the cell. */
        LEG,
        /** Takes the cell's piece off the board, while the mover stays: a shot, or the removal after a mill. */
        REMOVAL
    }

    /**
     * A cell and what now stands on it.
     *
     * @param piece a {@link Pieces} code, or {@link Pieces#NONE}
     */
    public record Change(int cell, int piece) {}

    public Step {
        changes = List.copyOf(changes);
    }

    public Step(Kind kind, int cell) {
        this(kind, cell, List.of());
    }

    /** A leg that takes the piece on another cell. */
    public static Step jump(int to, int over) {
        return new Step(Kind.LEG, to, List.of(new Change(over, Pieces.NONE)));
    }
}
