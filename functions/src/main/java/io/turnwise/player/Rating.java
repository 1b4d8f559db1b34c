package io.turnwise.player;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A Glicko-2 rating, after Mark Glickman's "Example of the Glicko-2 system".
 *
 * @param matches how many results it rests on
 */
public record Rating(double rating, double deviation, double volatility, int matches) {
    public static final Rating INITIAL = new Rating(1500, 350, 0.06, 0);

    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    /** Uncapped, a run of upsets feeds on itself until the rating swings by hundreds a match. */
    private static final double MAX_VOLATILITY = 0.1;

    private static final double TOLERANCE = 1e-6;

    /** A result against an opponent as rated before it: 1 for a win, a half for a draw, 0 for a loss. */
    public record Outcome(Rating opponent, double score) {}

    /** Points as they are shown. */
    public static double rounded(double points) {
        return Math.round(points * 100) / 100.0;
    }

    /** The rating after one rating period with these results. */
    public Rating after(List<Outcome> outcomes) {
        double information = 0;
        double surprise = 0;
        for (Outcome outcome : outcomes) {
            double weight = 1 / Math.sqrt(1 + 3 * square(outcome.opponent.deviation / SCALE / Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (rating - outcome.opponent.rating) / SCALE));
            information += square(weight) * expected * (1 - expected);
            surprise += weight * (outcome.score - expected);
        }
        double nextVolatility = Math.min(MAX_VOLATILITY, nextVolatility(1 / information, surprise / information));
        double variance = 1 / (1 / (square(deviation / SCALE) + square(nextVolatility)) + information);
        return new Rating(
                rating + SCALE * variance * surprise,
                Math.min(INITIAL.deviation, SCALE * Math.sqrt(variance)),
                nextVolatility,
                matches + outcomes.size());
    }

    /** The rating less one match's points. What that match did to the deviation stays. */
    Rating without(RatingChange change) {
        return new Rating(rating - (change.after() - change.before()), deviation, volatility, Math.max(0, matches - 1));
    }

    /** The rating after some periods without a match, which make it less certain. */
    public Rating idle(double periods) {
        double widened = Math.sqrt(square(deviation) + periods * square(Math.min(MAX_VOLATILITY, volatility) * SCALE));
        return new Rating(rating, Math.min(INITIAL.deviation, widened), volatility, matches);
    }

    /** The paper's step 5: the root of its f, by the Illinois method. */
    private double nextVolatility(double variance, double improvement) {
        double spread = square(deviation / SCALE) + variance;
        double prior = Math.log(square(volatility));
        DoubleUnaryOperator f =
                x -> Math.exp(x) * (square(improvement) - spread - Math.exp(x)) / (2 * square(spread + Math.exp(x)))
                        - (x - prior) / square(TAU);

        double a = prior;
        double b = square(improvement) > spread ? Math.log(square(improvement) - spread) : prior - TAU;
        while (square(improvement) <= spread && f.applyAsDouble(b) < 0) {
            b -= TAU;
        }
        double atA = f.applyAsDouble(a);
        double atB = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * atA / (atB - atA);
            double atC = f.applyAsDouble(c);
            if (atC * atB <= 0) {
                a = b;
                atA = atB;
            } else {
                atA /= 2;
            }
            b = c;
            atB = atC;
        }
        return Math.exp(a / 2);
    }

    private static double square(double x) {
        return x * x;
    }
}
