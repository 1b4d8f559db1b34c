package io.turnwise.rules;

import java.util.List;

/**
 * One seat's experience of a hidden game. It holds no reference to the true position.
 *
 * @param view what the seat sees now, with the moves that it witnessed
 * @param boards the board as the seat saw it before each move after the set-ups, and last as it is now
 */
public record Observation(HiddenGame game, Seat seat, View view, List<Board> boards) implements Knowledge {
    @Override
    public List<String> legalMoves() {
        return view.legalMoves();
    }

    /** The turns after the set-ups: turn {@code i} led from board {@code i} to the next. */
    public List<Turn> boardTurns() {
        return view.history().subList(view.ply() - (boards.size() - 1), view.ply());
    }
}
