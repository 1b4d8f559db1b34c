package io.turnwise.games.morris;

import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;

/** The three rules in which the two games differ. */
enum Variant {
    NINE_MENS_MORRIS,
    CHURR_PURR;

    /** Whether a player down to three tokens may move to any empty point. */
    boolean flies() {
        return this == NINE_MENS_MORRIS;
    }

    /** Whether a token in a mill may be removed when there is no other. */
    boolean breaksMills() {
        return this == NINE_MENS_MORRIS;
    }

    /** How the game ends when the seat to move has no step. */
    Result blocked(Seat seat) {
        return this == NINE_MENS_MORRIS
                ? Result.win(seat.other(), Result.Reason.NO_MOVES)
                : Result.draw(Result.Reason.NO_MOVES);
    }
}
