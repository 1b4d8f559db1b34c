package io.turnwise.bots.alphabeta;

import io.turnwise.bots.common.Trained;
import io.turnwise.rules.Game;

/**
 * How the search is tuned for one game. Margins are in scores.
 *
 * @param contempt how much worse than level a draw is for the side that chooses a move
 */
record SearchParameters(Pruning pruning, Reductions reductions, QuiescenceLimits quiescence, int contempt) {
    private static final SearchParameters DEFAULT = new SearchParameters(
            new Pruning(60, 100, 5, 2, 3), new Reductions(0.45, 3, true), new QuiescenceLimits(8, 2, 3, 150), 0);

    private static final SearchParameters CHESS = new SearchParameters(
            new Pruning(45, 140, 12, 3, 3), new Reductions(0.55, 4, true), new QuiescenceLimits(8, 8, 4, 150), 0);

    /** A sacrifice often wins the last Spock, so only the worst exchanges are pruned outside quiescence. */
    private static final SearchParameters SPOCK = new SearchParameters(
            new Pruning(55, 100, 5, 2, 40), new Reductions(0.45, 3, false), new QuiescenceLimits(12, 6, 3, 400), 0);

    /** Rings are turned over back and forth, so its quiescence is long. */
    private static final SearchParameters TURNOVER = new SearchParameters(
            new Pruning(50, 80, 7, 3, 6), new Reductions(0.45, 3, false), new QuiescenceLimits(12, 3, 4, 150), 0);

    /** Without contempt both sides wait behind the river, and most games end by repetition. */
    private static final SearchParameters JUNGLE =
            new SearchParameters(DEFAULT.pruning, DEFAULT.reductions, new QuiescenceLimits(8, 4, 3, 150), 60);

    /** The tuned values go with our rules and weights, so a site's game of the same id has the defaults. */
    static SearchParameters of(Game game) {
        if (!Trained.isOurs(game)) {
            return DEFAULT;
        }
        return switch (game.id()) {
            case "chess" -> CHESS;
            case "spock" -> SPOCK;
            case "turnover" -> TURNOVER;
            case "jungle" -> JUNGLE;
            default -> DEFAULT;
        };
    }

    /**
     * @param reverseFutilityMargin by how much a ply of search is assumed to lower an evaluation at most
     * @param futilityMargin by how much it is assumed to raise one after a quiet move
     * @param lateMoves how many moves are tried at the leaves before quiet ones are pruned
     * @param lateMoveGrowth how many more are tried for the square of the depth, in halves
     * @param exchangeMargins how many small margins a forcing move may lose in its exchange, for each ply of depth
     */
    record Pruning(
            int reverseFutilityMargin, int futilityMargin, int lateMoves, int lateMoveGrowth, int exchangeMargins) {
        int movesTried(int depth, boolean improving) {
            return lateMoves + (improving ? depth * depth : depth * depth / 2) * lateMoveGrowth / 2;
        }
    }

    /**
     * @param rate a late move's reduction, for the product of the logarithms of its depth and its number
     * @param nullMove the least reduction of a null move
     * @param internal whether a node that has never been searched is searched a ply less deep
     */
    record Reductions(double rate, int nullMove, boolean internal) {}

    /**
     * Conversions can go on for ever, so quiescence is narrow and short.
     *
     * @param plies the longest line
     * @param freePlies after so many it tries only recaptures
     * @param moves the most moves from one position
     * @param deltaMargin by how much a capture is assumed to change a score at most, beyond its victim
     */
    record QuiescenceLimits(int plies, int freePlies, int moves, int deltaMargin) {}
}
