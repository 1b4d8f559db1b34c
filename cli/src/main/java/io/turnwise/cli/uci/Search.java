package io.turnwise.cli.uci;

import io.turnwise.bots.Bot;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.SearchMonitor;
import io.turnwise.bots.common.Levels;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.training.engine.UciText;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The answer to one {@code go}: info lines, then one {@code bestmove}. Another thread may stop it. */
final class Search implements SearchMonitor {
    private final Line line;
    private final Go go;
    private final OptionalLong millis;
    private final Limits limits;
    private final List<String> rootMoves;
    private final InfoLines info;
    private final Consumer<String> output;
    private final long started = System.nanoTime();

    /** Done once the GUI is waiting for the move. */
    private final CompletableFuture<Void> awaited = new CompletableFuture<>();

    private volatile Deadline deadline = Deadline.inMillis(Go.MAX_MILLIS);
    private long nodesReported = -1;

    Search(Line line, Go go, UciOptions options, long seed, InfoLines info, Consumer<String> output) {
        this.line = line;
        this.go = go;
        this.info = info;
        this.output = output;
        millis = go.millis(line.position().toMove(), options.moveOverhead());
        rootMoves = rootMoves(line, go.searchMoves());
        if (!go.ponders()) {
            startClock();
        }
        limits = limits(options, seed);
    }

    /** From the position and not the line, as a GUI may play on where we would declare a draw. */
    private static List<String> rootMoves(Line line, List<String> wanted) {
        Position position = line.position();
        var moves = new MoveList();
        position.legalMoves(moves);
        List<String> legal =
                Arrays.stream(moves.toArray()).mapToObj(position::moveText).toList();
        List<String> chosen = legal.stream()
                .filter(move -> wanted.contains(UciText.moves(line.game(), position, List.of(move))))
                .toList();
        return chosen.isEmpty() ? legal : chosen;
    }

    private Limits limits(UciOptions options, long seed) {
        // The top level's noise is there to vary its openings, which has no place in an analysis.
        boolean analyses = millis.isEmpty() && options.level() == Bot.HIGHEST_LEVEL;
        Limits level = Levels.limits(options.level(), line.ply(), seed, deadline.nanoTime());
        return new Limits(
                Math.max(1, Math.min(level.nodes(), go.number("nodes").orElse(Limits.UNLIMITED))),
                (int) Math.max(1, Math.min(level.depth(), go.number("depth").orElse(Limits.MAX_DEPTH))),
                level.stopAt(),
                options.multiPv(),
                analyses ? 0 : level.temperature(),
                level.seed());
    }

    /** At {@code go}, or at {@code ponderhit}. */
    void startClock() {
        if (!go.isInfinite() && !awaited.isDone()) {
            deadline = Deadline.inMillis(millis.orElse(Go.MAX_MILLIS));
            awaited.complete(null);
        }
    }

    void stop() {
        deadline = Deadline.inMillis(0);
        awaited.complete(null);
    }

    /** Whether it comes to an end without being stopped. */
    boolean isBounded() {
        return awaited.isDone() && (millis.isPresent() || !limits.isTimed());
    }

    void run(AlphaBetaEngine engine) {
        String best = rootMoves.isEmpty() ? "0000" : uci(rootMoves.get(0));
        try {
            if (rootMoves.isEmpty()) {
                output.accept("info depth 0 score " + (line.inCheck() ? "mate 0" : "cp 0"));
            } else {
                SearchResult result = engine.search(line, limits, this);
                report(result);
                best = uci(result.bestMove());
            }
        } finally {
            // Even if the search fails, the GUI gets a legal move.
            awaited.join();
            output.accept("bestmove " + best);
        }
    }

    @Override
    public boolean shouldStop() {
        return deadline.hasPassed();
    }

    @Override
    public boolean considers(String move) {
        return rootMoves.contains(move);
    }

    @Override
    public void deepened(SearchResult soFar) {
        report(soFar);
        Integer plies = soFar.variations().get(0).forcedWinIn();
        boolean mateFound =
                plies != null && plies > 0 && plies < 2 * go.number("mate").orElse(0);
        boolean forced = rootMoves.size() == 1 && millis.isPresent();
        if (awaited.isDone() && (mateFound || forced)) {
            stop();
        }
    }

    private void report(SearchResult result) {
        if (result.nodes() != nodesReported) {
            nodesReported = result.nodes();
            info.of(line, result, System.nanoTime() - started).forEach(output);
        }
    }

    private String uci(String move) {
        return UciText.moves(line.game(), line.position(), List.of(move));
    }
}
