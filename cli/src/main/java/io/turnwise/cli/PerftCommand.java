package io.turnwise.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.cli.option.GameOptions;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Perft;
import io.turnwise.rules.View;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "perft", description = "Count move sequences on one thread, to check and time a move generator.")
final class PerftCommand implements Callable<Integer> {
    private static final int MAX_DEPTH = 64;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, such as spock.")
    Game game;

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The length of the longest sequences.")
    int depth;

    @Option(names = "--position", paramLabel = "TEXT", description = "Where to start (default: the usual start).")
    @Nullable
    String position;

    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--json", description = "Print the counts and the speed as JSON.")
    boolean json;

    record Report(List<Long> counts, long leavesPerSecond) {}

    @Override
    public Integer call() throws IOException {
        if (depth < 1 || depth > MAX_DEPTH) {
            throw new ParameterException(spec.commandLine(), "DEPTH must be from 1 to " + MAX_DEPTH);
        }
        Game rules = options.applyTo(game);
        Line line = position == null ? Line.start(rules) : Line.from(rules, position);
        if (line.phase() == View.Phase.SETUP) {
            throw new ParameterException(
                    spec.commandLine(), game.id() + " starts with set-ups: give a --position after them");
        }
        PrintWriter out = spec.commandLine().getOut();
        var counts = new ArrayList<Long>();
        long leavesPerSecond = 0;
        for (int plies = 1; plies <= depth; plies++) {
            long started = System.nanoTime();
            long leaves = Perft.count(line.position(), plies);
            leavesPerSecond = Math.round(leaves * 1e9 / Math.max(1, System.nanoTime() - started));
            counts.add(leaves);
            if (!json) {
                out.printf(Locale.ROOT, "%2d %,18d%n", plies, leaves);
            }
        }
        out.println(
                json
                        ? new ObjectMapper().writeValueAsString(new Report(counts, leavesPerSecond))
                        : String.format(Locale.ROOT, "%,d leaves/s", leavesPerSecond));
        return 0;
    }
}
