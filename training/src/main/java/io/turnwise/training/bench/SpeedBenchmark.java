package io.turnwise.training.bench;

import io.turnwise.bots.Bot;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;

/**
 * How fast and how deep the search of an open game goes: alpha-beta without tablebases, or in Go the playouts from the
 * empty board, which are the longest.
 */
public final class SpeedBenchmark {
    private static final int POSITIONS = 20;
    private static final int FINGERPRINT_DEPTH = 10;
    private static final int LARGE_GAME_DEPTH = 4;
    private static final int GO_FINGERPRINT_LEVEL = 9;

    private final Game game;
    private final List<Line> lines;
    private final BiFunction<Line, Deadline, Choice> search;
    private final LongSupplier fingerprint;

    /**
     * One game's figures.
     *
     * @param nodesPerSecond by the processor time of the searching thread
     * @param depth the median over the positions
     */
    public record Speed(String game, long nodesPerSecond, int depth, long fingerprint) {}

    public SpeedBenchmark(Game game) {
        this.game = game;
        if (game instanceof Go) {
            Line start = Line.start(game);
            lines = Collections.nCopies(POSITIONS, start);
            search = (line, deadline) -> Bots.choose(line, Bot.HIGHEST_LEVEL, 0, deadline);
            fingerprint = () -> Bots.choose(start, GO_FINGERPRINT_LEVEL, 0, Deadline.inMillis(600_000))
                    .depth();
        } else {
            Network network = Network.trained(game).orElseGet(() -> Network.countingPieces(new Features(game)));
            var engine = new AlphaBetaEngine(game, network, Tablebase.NONE);
            Limits fixed = Limits.ofDepth(network.features().isByRegion() ? LARGE_GAME_DEPTH : FINGERPRINT_DEPTH);
            lines = SampleGames.lines(game, POSITIONS);
            search = (line, deadline) -> choice(engine.search(line, Limits.analysis(1, 0, deadline.nanoTime())));
            fingerprint = () -> lines.stream()
                    .mapToLong(line -> engine.search(line, fixed).nodes())
                    .sum();
        }
    }

    private static Choice choice(SearchResult result) {
        return new Choice(result.bestMove(), result.nodes(), result.depth());
    }

    /** The nodes to a fixed depth, or in Go the depth of fixed playouts. Only a new search or weights change it. */
    long fingerprint() {
        return fingerprint.getAsLong();
    }

    /** Searches each position for so many milliseconds. */
    public Speed measure(int millis) {
        // Taking the fingerprint first also warms the JIT.
        long found = fingerprint();

        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long started = clock.getCurrentThreadCpuTime();
        List<Choice> searches = lines.stream()
                .map(line -> search.apply(line, Deadline.inMillis(millis)))
                .toList();
        double seconds = Math.max(1, clock.getCurrentThreadCpuTime() - started) / 1e9;

        long nodes = searches.stream().mapToLong(Choice::nodes).sum();
        int[] depths = searches.stream().mapToInt(Choice::depth).sorted().toArray();
        return new Speed(game.id(), Math.round(nodes / seconds), depths[POSITIONS / 2], found);
    }
}
