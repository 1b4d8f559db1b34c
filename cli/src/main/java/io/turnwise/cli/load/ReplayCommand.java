package io.turnwise.cli.load;

import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.training.bench.LongMatches;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Time reading a match's SGF and refereeing every move of it, as each request does.")
public final class ReplayCommand implements Callable<Integer> {
    private static final int MOVES_A_SAMPLE = 400_000;
    private static final int WARM_UP_SAMPLES = 10;
    private static final int SAMPLES = 5;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "The game's id.")
    Game game;

    @Option(
            names = "--plies",
            split = ",",
            paramLabel = "N",
            defaultValue = "500,1000,2000,3999",
            description = "Match lengths (default: ${DEFAULT-VALUE}).")
    List<Integer> lengths;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    record Figures(int plies, int sgfBytes, long micros) {}

    @Override
    public Integer call() {
        if (lengths.stream().anyMatch(length -> length < 1)) {
            throw new IllegalArgumentException("--plies starts at 1");
        }
        List<Figures> results = lengths.stream().map(this::measure).toList();
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.write(results));
        } else {
            results.forEach(row -> out.printf(
                    Locale.ROOT, "%,5d moves, %,7d bytes: %,6d us%n", row.plies(), row.sgfBytes(), row.micros()));
        }
        return 0;
    }

    private Figures measure(int length) {
        Line line = LongMatches.ofLength(game, length);
        String sgf = GameRecord.of(line).write();
        int replays = MOVES_A_SAMPLE / length;
        var nanos = new long[WARM_UP_SAMPLES + SAMPLES];
        for (int sample = 0; sample < nanos.length; sample++) {
            long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            for (int i = 0; i < replays; i++) {
                if (GameRecord.read(sgf, game).line().ply() != line.ply()) {
                    throw new IllegalStateException("the record did not replay");
                }
            }
            nanos[sample] = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / replays;
        }
        Arrays.sort(nanos, WARM_UP_SAMPLES, nanos.length);
        return new Figures(length, sgf.length(), nanos[WARM_UP_SAMPLES + SAMPLES / 2] / 1000);
    }
}
