package io.turnwise.cli.uci;

import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.common.SearchResult.Variation;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import io.turnwise.training.engine.UciText;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes a search's findings as {@code info} lines. A hundred centipawns are the pawn's learned value. */
record InfoLines(int pawnValue) {
    private static final int MAX_CENTIPAWNS = 10_000;

    InfoLines(Game chess, Network network) {
        this(network.pieceValue(
                Pieces.code(Seat.FIRST, chess.description().pieces().indexOf("pawn"))));
    }

    List<String> of(Line line, SearchResult result, long nanos) {
        return IntStream.range(0, result.variations().size())
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "info depth %d multipv %d score %s nodes %d nps %d time %d pv %s",
                        Math.max(1, result.depth()),
                        i + 1,
                        score(result.variations().get(i)),
                        result.nodes(),
                        Math.round(result.nodes() * 1e9 / Math.max(1, nanos)),
                        nanos / 1_000_000,
                        UciText.moves(
                                line.game(),
                                line.position(),
                                result.variations().get(i).moves())))
                .toList();
    }

    private String score(Variation variation) {
        Integer plies = variation.forcedWinIn();
        if (plies != null) {
            return "mate " + (plies > 0 ? plies + 1 : plies) / 2;
        }
        double logOdds = Math.log(variation.score() / (1 - variation.score()));
        double pawns = logOdds * Network.SCORE_SCALE / pawnValue;
        return "cp " + Math.round(Math.max(-MAX_CENTIPAWNS, Math.min(MAX_CENTIPAWNS, 100 * pawns)));
    }
}
