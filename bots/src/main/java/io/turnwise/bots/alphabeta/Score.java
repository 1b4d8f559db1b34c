package io.turnwise.bots.alphabeta;

import io.turnwise.bots.nnue.Network;
import org.jspecify.annotations.Nullable;

/** Scores for the side to move: log-odds in the middle of the range, and the distance to the end at its extremes. */
public final class Score {
    public static final int DRAW = 0;

    /** No score: below all of them. */
    public static final int NONE = Short.MIN_VALUE;

    static final int INFINITE = 31_000;
    static final int WIN = 30_000;
    static final int SLOWEST_WIN = 29_000;
    static final int MAX_EVAL = 20_000;

    private Score() {}

    public static int winIn(int plies) {
        return WIN - plies;
    }

    public static int lossIn(int plies) {
        return plies - WIN;
    }

    /** Whether the score is a proven win or loss. */
    public static boolean isDecisive(int score) {
        return Math.abs(score) >= SLOWEST_WIN;
    }

    /** The expected result, from 0 to 1. */
    public static double expectation(int score) {
        return isDecisive(score)
                ? (score > 0 ? 1 : 0)
                : 1 / (1 + StrictMath.exp(-score / (double) Network.SCORE_SCALE));
    }

    /** The plies to the end, of a decisive score. */
    static int distance(int score) {
        return WIN - Math.abs(score);
    }

    /** The same score with its end, if it has one, that many plies further off. */
    static int delayed(int score, int plies) {
        return isDecisive(score) ? score - Integer.signum(score) * plies : score;
    }

    static @Nullable Integer forcedWinIn(int score) {
        return isDecisive(score) ? Integer.signum(score) * distance(score) : null;
    }
}
