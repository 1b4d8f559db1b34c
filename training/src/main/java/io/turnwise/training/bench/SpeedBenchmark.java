package io.turnwise.training.bench;

import io.turnwise.bots.Deadline;
import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;

/** How fast and how deep the alpha-beta search goes in an open game, without tablebases. */
public final class SpeedBenchmark {
    private static final int POSITIONS = 20;
    private static final int FINGERPRINT_DEPTH = 10;
    private static final int LARGE_GAME_DEPTH = 4;

    private final Game game;
    private final Engine engine;
    private final List<Line> lines;
    private final int depth;

    /** One game's figures.
     *
     * @param nodesPerSecond by the processor time of the searching thread
     * @param depth the median over the positions
     */
    public record Speed(String game, long nodesPerSecond, int depth, long fingerprint) {}

    public SpeedBenchmark(Game game) {
        this.game = game;
        Network network = Network.trained(game).orElseGet(() -> Network.countingPieces(new Features(game)));
        engine = new AlphaBetaEngine(game, network, Tablebase.NONE);
        depth = network.features().isByRegion() ? LARGE_GAME_DEPTH : FINGERPRINT_DEPTH;
        lines = SampleGames.lines(game, POSITIONS);
    }

    /** The nodes searched to a fixed depth, which change only when the search or its weights do. */
    long fingerprint() {
        return lines.stream()
                .mapToLong(line -> engine.search(line, Limits.ofDepth(depth)).nodes())
                .sum();
    }

    /** Searches each position for so many milliseconds. */
    public Speed measure(int millis) {
        // Taking the fingerprint first also warms the JIT.
        long fingerprint = fingerprint();

        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long started = clock.getCurrentThreadCpuTime();
        List<SearchResult> searches = lines.stream()
                .map(line -> engine.search(
                        line, Limits.analysis(1, 0, Deadline.inMillis(millis).nanoTime())))
                .toList();
        double seconds = Math.max(1, clock.getCurrentThreadCpuTime() - started) / 1e9;

        long nodes = searches.stream().mapToLong(SearchResult::nodes).sum();
        int[] depths = searches.stream().mapToInt(SearchResult::depth).sorted().toArray();
        return new Speed(game.id(), Math.round(nodes / seconds), depths[POSITIONS / 2], fingerprint);
    }
}
