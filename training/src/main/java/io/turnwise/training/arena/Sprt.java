package io.turnwise.training.arena;

import java.util.Locale;

/**
 * A sequential probability ratio test between two differences in rating, which errs once in twenty either way. It is
 * the generalised test in its normal approximation, with pairs of games as the trials.
 *
 * @param elo0 the null hypothesis: the first bot is no more than this much stronger
 * @param elo1 the alternative: it is at least this much stronger
 */
public record Sprt(double elo0, double elo1) {
    private static final double ERROR_RATE = 0.05;
    private static final double BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

    /** Which hypothesis the games bear out. */
    public enum Verdict {
        PASSED,
        FAILED,
        UNDECIDED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Sprt {
        if (!(elo0 < elo1) || !Double.isFinite(elo1 - elo0)) {
            throw new IllegalArgumentException("elo0 must be a number below elo1, not " + elo0 + " and " + elo1);
        }
    }

    public double logLikelihoodRatio(MatchScore score) {
        double lower = MatchScore.expectedScore(elo0);
        double upper = MatchScore.expectedScore(elo1);
        return (upper - lower) * (score.score() - (lower + upper) / 2) / score.scoreVariance();
    }

    public Verdict verdict(MatchScore score) {
        double ratio = logLikelihoodRatio(score);
        return ratio >= BOUND ? Verdict.PASSED : ratio <= -BOUND ? Verdict.FAILED : Verdict.UNDECIDED;
    }

    public String describe(MatchScore score) {
        return String.format(
                Locale.ROOT,
                "SPRT [%.1f, %.1f] %s: LLR %.2f, bounds +/- %.2f",
                elo0,
                elo1,
                verdict(score),
                logLikelihoodRatio(score),
                BOUND);
    }
}
