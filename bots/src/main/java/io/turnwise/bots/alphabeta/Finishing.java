package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * Lets a weak level finish a game that it has won. Its noise outweighs the small gains by which an ending is played, so
 * once it stands far better and makes no progress, it searches again: without noise, and the harder the longer it has
 * stalled.
 */
final class Finishing {
    /** The expected result from which a game counts as won. */
    private static final double WON = 0.75;

    private static final int STALLED_PLIES = 8;
    private static final int PLIES_PER_DOUBLING = 4;

    /** A few milliseconds, so that the weak levels stay quick. */
    private static final long MAX_NODES = 5_000;

    private Finishing() {}

    /**
     * The limits of a second search, if the first calls for one.
     *
     * @param staticEval of the position itself, since the noise may have chosen a move that throws the win away
     */
    static Optional<Limits> after(SearchResult first, Limits limits, int quietPlies, IntSupplier staticEval) {
        if (quietPlies < STALLED_PLIES || limits.temperature() == 0 || limits.nodes() > 4 * MAX_NODES) {
            return Optional.empty();
        }
        SearchResult.Variation chosen = first.variations().get(0);
        if (chosen.forcedWinIn() != null || Math.max(chosen.score(), Score.expectation(staticEval.getAsInt())) < WON) {
            return Optional.empty();
        }
        long grown = limits.nodes() << Math.min(quietPlies / PLIES_PER_DOUBLING, Byte.SIZE);
        long nodes = Math.max(limits.nodes(), Math.min(grown, MAX_NODES));
        return Optional.of(new Limits(nodes, limits.depth(), limits.stopAt(), limits.lines(), 0, limits.seed()));
    }
}
