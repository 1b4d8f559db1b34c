package io.turnwise.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null in a draw
 */
public record Result(@Nullable Seat winner, Reason reason) {
    /** Why a game ended. */
    public enum Reason {
        /** The game's own aim, checkmate included. */
        GOAL,
        NO_MOVES,
        REPETITION,
        NO_PROGRESS,
        MOVE_LIMIT,
        RESIGNATION,
        TIMEOUT,
        AGREEMENT,
        INSUFFICIENT_MATERIAL,
        /** A ruling by whoever runs the match. */
        ADJUDICATION,
        /** The loser did not turn up. */
        FORFEIT,
        /** The board was counted, as in Go. */
        SCORE
    }

    // Shared instances, so that a search can ask for a result without allocating.
    private static final Result[] FIRST_WINS = all(Seat.FIRST);
    private static final Result[] SECOND_WINS = all(Seat.SECOND);
    private static final Result[] DRAWS = all(null);

    public static Result win(Seat winner, Reason reason) {
        return (winner == Seat.FIRST ? FIRST_WINS : SECOND_WINS)[reason.ordinal()];
    }

    public static Result draw(Reason reason) {
        return DRAWS[reason.ordinal()];
    }

    /** The result of a count in which the first seat leads by so much. */
    static Result byScore(double score) {
        return score == 0 ? draw(Reason.SCORE) : win(score > 0 ? Seat.FIRST : Seat.SECOND, Reason.SCORE);
    }

    /** The seat's score: 1 for a win, a half for a draw, 0 for a loss. */
    public double score(Seat seat) {
        return winner == null ? 0.5 : winner == seat ? 1 : 0;
    }

    private static Result[] all(@Nullable Seat winner) {
        return Arrays.stream(Reason.values())
                .map(reason -> new Result(winner, reason))
                .toArray(Result[]::new);
    }
}
