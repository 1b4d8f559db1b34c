package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.engine.Findings;
import io.turnwise.bots.engine.Limits;
import io.turnwise.bots.net.Features;
import io.turnwise.bots.net.Network;
import io.turnwise.bots.search.Endgames;
import io.turnwise.bots.search.SearchEngine;
import io.turnwise.bots.search.Trained;
import io.turnwise.cli.hidden.PokerCommand;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code bench} command. */
@Command(
        name = "bench",
        description = "Time the search in each open game. The fingerprint is a count of nodes that changes only when"
                + " the search or its weights do.",
        subcommands = {LevelsCommand.class, DeadlineCommand.class, PokerCommand.class})
public final class BenchCommand implements Callable<Integer> {
    private static final int POSITIONS = 20;
    private static final int FINGERPRINT_DEPTH = 10;

    @Spec
    CommandSpec spec;

    @Option(names = "--game", paramLabel = "GAME", description = "Only this game; may be repeated.")
    List<Game> games = new ArrayList<>();

    @Option(names = "--millis", paramLabel = "MS", description = "Time for a position (default: ${DEFAULT-VALUE}).")
    int millis = 100;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    /**
     * @param nodesPerSecond by the processor time of the searching thread
     * @param depth the median over the positions
     */
    record Speed(String game, long nodesPerSecond, int depth, long fingerprint) {}

    record Report(List<Speed> games) {}

    @Override
    public Integer call() throws IOException {
        if (millis < 1) {
            throw new ParameterException(spec.commandLine(), "--millis must be at least 1");
        }
        PrintWriter out = spec.commandLine().getOut();
        var speeds = new ArrayList<Speed>();
        for (Game game : SampleGames.open(games)) {
            Speed speed = measure(game);
            speeds.add(speed);
            if (!json) {
                out.printf(
                        Locale.ROOT,
                        "%-18s %,11d nodes/s   depth %2d   fingerprint %d%n",
                        speed.game(),
                        speed.nodesPerSecond(),
                        speed.depth(),
                        speed.fingerprint());
            }
        }
        if (json) {
            out.println(new ObjectMapper().writeValueAsString(new Report(speeds)));
        }
        return 0;
    }

    private Speed measure(Game game) {
        Network network = Trained.network(game).orElseGet(() -> Network.countingPieces(new Features(game)));
        var engine = new SearchEngine(game, network, Endgames.NONE);
        List<Line> lines = SampleGames.lines(game, POSITIONS);

        // Taking the fingerprint first also warms the JIT.
        long fingerprint = lines.stream()
                .mapToLong(line ->
                        engine.think(line, Limits.ofDepth(FINGERPRINT_DEPTH)).nodes())
                .sum();
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long started = clock.getCurrentThreadCpuTime();
        List<Findings> searches = lines.stream()
                .map(line -> engine.think(
                        line, Limits.analysis(1, 0, Deadline.inMillis(millis).nanoTime())))
                .toList();
        double seconds = Math.max(1, clock.getCurrentThreadCpuTime() - started) / 1e9;
        long nodes = searches.stream().mapToLong(Findings::nodes).sum();
        int[] depths = searches.stream().mapToInt(Findings::depth).sorted().toArray();
        return new Speed(game.id(), Math.round(nodes / seconds), depths[POSITIONS / 2], fingerprint);
    }
}
