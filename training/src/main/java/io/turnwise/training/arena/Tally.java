package io.turnwise.training.arena;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Counts games in the order of their numbers, however they end. Otherwise short games would count first, and a match
 * would stop at a point that depends on its threads.
 */
final class Tally {
    private final Predicate<MatchScore> decides;
    private final List<Double> scores = new ArrayList<>();
    private final Map<Integer, Double> early = new HashMap<>();
    private boolean decided;

    /** @param decides is asked after each pair whether the match may end */
    Tally(Predicate<MatchScore> decides) {
        this.decides = decides;
    }

    synchronized void add(int number, double score) {
        early.put(number, score);
        while (!decided && early.containsKey(scores.size())) {
            scores.add(early.remove(scores.size()));
            decided = scores.size() % 2 == 0 && decides.test(new MatchScore(scores));
        }
    }

    synchronized boolean isDecided() {
        return decided;
    }

    synchronized MatchScore score() {
        return new MatchScore(List.copyOf(scores));
    }
}
