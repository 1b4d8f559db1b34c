package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.cli.option.GameOptions;
import io.turnwise.rules.Game;
import io.turnwise.training.bench.SampleGames;
import io.turnwise.training.bench.SpeedBenchmark;
import io.turnwise.training.bench.SpeedBenchmark.Speed;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code bench} command. */
@Command(
        name = "bench",
        description = "Time the search in each open game. The fingerprint is a count of nodes that changes only when"
                + " the search or its weights do.",
        subcommands = {LevelsCommand.class, DeadlineCommand.class, DeadStonesCommand.class, PokerCommand.class})
public final class BenchCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Option(names = "--game", paramLabel = "GAME", description = "Only this game; may be repeated.")
    List<Game> games = new ArrayList<>();

    @Option(names = "--millis", paramLabel = "MS", description = "Time for a position (default: ${DEFAULT-VALUE}).")
    int millis = 100;

    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    record Report(List<Speed> games) {}

    @Override
    public Integer call() throws IOException {
        if (millis < 1) {
            throw new ParameterException(spec.commandLine(), "--millis must be at least 1");
        }
        PrintWriter out = spec.commandLine().getOut();
        var speeds = new ArrayList<Speed>();
        for (Game game : SampleGames.open(games).stream().map(options::applyTo).toList()) {
            Speed speed = new SpeedBenchmark(game).measure(millis);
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
}
