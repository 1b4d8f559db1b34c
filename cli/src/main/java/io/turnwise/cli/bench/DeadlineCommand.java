package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.engine.Levels;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "deadline", description = "Time a bot's moves by the wall clock, in the open games in turn.")
final class DeadlineCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--game", paramLabel = "GAME", description = "Only this game; may be repeated.")
    List<Game> games = new ArrayList<>();

    @Option(names = "--level", paramLabel = "N", description = "The bot's level (default: 10).")
    double level = Levels.HIGHEST;

    @Option(names = "--moves", paramLabel = "N", description = "How many moves (default: ${DEFAULT-VALUE}).")
    int moves = 1000;

    @Option(names = "--millis", paramLabel = "MS", description = "Time for a move (default: ${DEFAULT-VALUE}).")
    int millis = 100;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    /** @param firstMs the first move of this JVM, which is not among the others */
    record Report(double firstMs, double medianMs, double p99Ms, double maxMs) {}

    @Override
    public Integer call() throws IOException {
        if (moves < 1 || millis < 1) {
            throw new ParameterException(spec.commandLine(), "--moves and --millis must be at least 1");
        }
        List<Game> chosen = SampleGames.open(games);
        double first = time(Line.start(chosen.get(0)));
        List<List<Line>> lines = chosen.stream()
                .map(game -> SampleGames.lines(game, moves / chosen.size() + 1))
                .toList();
        double[] times = IntStream.range(0, moves)
                .mapToDouble(i -> time(lines.get(i % lines.size()).get(i / lines.size())))
                .sorted()
                .toArray();
        var report = new Report(first, times[moves / 2], times[(int) Math.ceil(0.99 * moves) - 1], times[moves - 1]);
        spec.commandLine().getOut().println(json ? new ObjectMapper().writeValueAsString(report) : describe(report));
        return 0;
    }

    private double time(Line line) {
        long started = System.nanoTime();
        Bots.choose(line, level, 0, Deadline.inMillis(millis));
        return (System.nanoTime() - started) / 1e6;
    }

    private static String describe(Report report) {
        return String.format(
                Locale.ROOT,
                "first move %.2f ms; then median %.2f ms, 99th percentile %.2f ms, longest %.2f ms",
                report.firstMs(),
                report.medianMs(),
                report.p99Ms(),
                report.maxMs());
    }
}
