package io.turnwise.rules;

import java.util.function.IntBinaryOperator;

/**
 * A rearrangement of the board that leaves the rules as they are. The start need not be symmetric.
 *
 * @param x the new column of the cell at a column and a row
 * @param y its new row, likewise
 * @param swapsSeats whether the pieces and the turn change owner as well
 */
public record Symmetry(IntBinaryOperator x, IntBinaryOperator y, boolean swapsSeats) {
    /** The seats are alike: neither has a direction or a home of its own. */
    public static Symmetry seats() {
        return new Symmetry((x, y) -> x, (x, y) -> y, true);
    }

    /** The seats are alike, but face each other across this many rows. */
    public static Symmetry facingSeats(int rows) {
        return new Symmetry((x, y) -> x, (x, y) -> rows - 1 - y, true);
    }

    /** Left and right are alike, on a board of this many columns. */
    public static Symmetry mirror(int columns) {
        return new Symmetry((x, y) -> columns - 1 - x, (x, y) -> y, false);
    }

    /** Columns and rows are alike. */
    public static Symmetry diagonal() {
        return new Symmetry((x, y) -> y, (x, y) -> x, false);
    }
}
