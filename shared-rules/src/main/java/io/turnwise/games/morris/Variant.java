package io.turnwise.games.morris;

import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;

/** The three rules in which the two games differ. */
public enum Variant {
    NINE_MENS_MORRIS,
    CHURR_PURR;

    /** A player with fewer tokens has lost. */
    public static final int MIN_TOKENS = 3;

    /** Whether a player with these tokens may move to any empty point. */
    public boolean flies(int tokens) {
        return this == NINE_MENS_MORRIS && Integer.bitCount(tokens) == MIN_TOKENS;
    }

    /** Those of a player's tokens that an enemy mill may remove. */
    public int removable(int tokens) {
        int unprotected = tokens & ~Points.completions(tokens);
        return unprotected == 0 && this == NINE_MENS_MORRIS ? tokens : unprotected;
    }

    /** How the game ends when the seat to move has no step. */
    public Result blocked(Seat seat) {
        return this == NINE_MENS_MORRIS
                ? Result.win(seat.other(), Result.Reason.NO_MOVES)
                : Result.draw(Result.Reason.NO_MOVES);
    }
}
