package io.turnwise.bots.common;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a search found: its variations, best first, and the work that they took. */
public record SearchResult(List<Variation> variations, long nodes, int depth) {
    /**
     * A move, followed by the moves expected after it.
     *
     * @param score the mover's expected result, from 0 to 1
     * @param forcedWinIn the plies to a proven win, negative for a loss; null if neither is proven
     */
    public record Variation(
            List<String> moves, double score, @Nullable Integer forcedWinIn) {}

    public String bestMove() {
        return variations.get(0).moves().get(0);
    }
}
