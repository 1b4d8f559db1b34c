package io.turnwise.training.arena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * One bot's results against another.
 *
 * @param scores its score in each game, in order: games {@code 2n} and {@code 2n + 1} share an opening
 */
public record MatchScore(List<Double> scores) {
    private static final double Z_95 = 1.96;

    public int wins() {
        return Collections.frequency(scores, 1.0);
    }

    public int draws() {
        return Collections.frequency(scores, 0.5);
    }

    public int losses() {
        return Collections.frequency(scores, 0.0);
    }

    /** The share of the points, from 0 to 1. */
    public double score() {
        return (wins() + draws() / 2.0) / scores.size();
    }

    /** Half the width of the score's 95% interval. */
    public double scoreError() {
        return Z_95 * Math.sqrt(scoreVariance());
    }

    /**
     * The pairs are the independent trials. One lost and one won pair are thrown in, so that a clean sweep does not
     * claim to be certain.
     */
    double scoreVariance() {
        var pairs = new ArrayList<>(List.of(0.0, 1.0));
        for (int i = 0; i < scores.size(); i += 2) {
            pairs.add((scores.get(i) + scores.get(Math.min(i + 1, scores.size() - 1))) / 2);
        }
        double mean = pairs.stream().mapToDouble(pair -> pair).average().orElseThrow();
        double squares = pairs.stream()
                .mapToDouble(pair -> (pair - mean) * (pair - mean))
                .sum();
        return squares / pairs.size() / (pairs.size() - 1);
    }

    /** The difference in rating. A clean sweep counts as if a quarter of a point had been dropped. */
    public double elo() {
        return elo(bounded(score()));
    }

    /** Half the width of the rating's 95% interval. */
    public double eloError() {
        return (elo(bounded(score() + scoreError())) - elo(bounded(score() - scoreError()))) / 2;
    }

    /** The difference in rating at which this share of the points is expected. */
    public static double elo(double score) {
        return 400 * Math.log10(score / (1 - score));
    }

    static double expectedScore(double elo) {
        return 1 / (1 + Math.pow(10, -elo / 400));
    }

    private double bounded(double score) {
        double margin = 0.25 / scores.size();
        return Math.max(margin, Math.min(1 - margin, score));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "+%d =%d -%d, score %.1f%% +/- %.1f, Elo %+d +/- %d",
                wins(),
                draws(),
                losses(),
                100 * score(),
                100 * scoreError(),
                Math.round(elo()),
                Math.round(eloError()));
    }
}
