package io.turnwise.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move as a board needs it: how to click it and what it does. While a hidden game goes on, it is made from the
 * move's text alone, so its steps have no changes and its {@code effect} is null.
 *
 * @param move its canonical text
 * @param steps the cells that a player clicks, in order
 * @param otherRoutes other ways to click the same move; given only for a move that is yet to be made
 * @param choice what tells it from other moves with the same steps, or null. For a promotion it is the piece's name
 */
public record DescribedMove(
        String move,
        List<Step> steps,
        List<List<Step>> otherRoutes,
        @Nullable String choice,
        @Nullable Effect effect) {
    /**
     * What a whole move does.
     *
     * @param changes every cell that differs afterwards, rising
     * @param captured the {@link Pieces} code of every piece that leaves the game
     * @param events what befalls pieces, in order, if the game says
     */
    public record Effect(List<Step.Change> changes, List<Integer> captured, List<PieceEvent> events) {
        public Effect(List<Step.Change> changes, List<Integer> captured) {
            this(changes, captured, List.of());
        }
    }
}
