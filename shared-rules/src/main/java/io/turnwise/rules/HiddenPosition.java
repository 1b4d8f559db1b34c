package io.turnwise.rules;

/**
 * The referee's position in a {@link HiddenGame}. Everything that a viewer learns of it comes through {@link #board}
 * and {@link #witness}. A seat's legal moves must follow from what that seat sees.
 */
public interface HiddenPosition extends Position {
    /** The board as the viewer may know it. */
    Board board(Viewer viewer);

    /** What the viewer learns of a move that is about to be made. */
    Turn witness(long move, Viewer viewer);

    /** Whether the seat has yet to set up. While either has, the position has neither moves nor a result. */
    default boolean awaitsSetup(Seat seat) {
        return false;
    }

    /**
     * Places the army of a seat that {@link #awaitsSetup}. The seats may do so in either order.
     *
     * @param text the set-up as typed
     * @return its canonical text
     * @throws IllegalMoveException naming the rule that it breaks
     */
    default String setUp(Seat seat, String text) {
        throw new IllegalMoveException("this game has no set-up");
    }

    @Override
    HiddenPosition copy();
}
