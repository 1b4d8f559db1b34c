package io.turnwise.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one viewer may know of a line of play. Answers to players are built from this and nothing else.
 *
 * @param toMove every seat that may move: those yet to set up, none at the end
 * @param position the position's text; null during set-up and where it holds secrets
 * @param inHand the pieces waiting to enter the board; null in a game that has none
 * @param captured the pieces that have left the game; null in fog
 * @param legalMoves sorted as ASCII; in a hidden game, only the viewer's own
 */
public record View(
        Phase phase,
        List<Seat> toMove,
        @Nullable String position,
        Board board,
        @Nullable Tally inHand,
        @Nullable Tally captured,
        List<String> legalMoves,
        @Nullable Result result,
        List<Turn> history) {
    /** How far a game has come. */
    public enum Phase {
        SETUP,
        PLAY,
        OVER,
        /** Passes have stopped play, and the seats have yet to agree on the dead stones. */
        SCORING
    }

    public int ply() {
        return history.size();
    }
}
