package io.turnwise.cli.load;

import io.turnwise.platform.Json;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.training.bench.LongMatches;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "limits",
        description = "Time the refusal of input past each limit, by a server of its own with a 128 MB heap.")
public final class LimitsCommand implements Callable<Integer> {
    private static final int REPEATS = 21;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "A game that random play can drag out to the move limit.")
    Game game;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    record Figures(String input, int status, double medianMs) {}

    @Override
    public Integer call() throws IOException {
        var results = new ArrayList<Figures>();
        try (var data = new ScratchDirectory();
                var server = new ServerProcess(
                        List.of("-Xmx128m"), List.of("--data", data.path().toString()));
                var connection = new Connection(server.address())) {
            for (Map.Entry<String, String> excess : excesses().entrySet()) {
                String body = "{\"game\":\"" + game.id() + "\"," + excess.getValue() + "}";
                var nanos = new long[REPEATS];
                int status = 0;
                for (int i = 0; i < REPEATS; i++) {
                    long sent = System.nanoTime();
                    status = connection
                            .send("POST", "/v1/matches", server.key(), body)
                            .status();
                    nanos[i] = System.nanoTime() - sent;
                }
                Arrays.sort(nanos);
                results.add(new Figures(excess.getKey(), status, nanos[REPEATS / 2] / 1e6));
            }
        }
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.write(results));
        } else {
            results.forEach(
                    row -> out.printf(Locale.ROOT, "%d in %5.1f ms: %s%n", row.status(), row.medianMs(), row.input()));
        }
        return results.stream().allMatch(row -> row.status() / 100 == 4) ? 0 : 1;
    }

    private Map<String, String> excesses() {
        Line almostOver = LongMatches.ofLength(game, DrawRules.MOVE_LIMIT - 1);
        var tooMany = new ArrayList<>(almostOver.moves());
        tooMany.addAll(Collections.nCopies(2, almostOver.legalMoves().get(0)));

        var excesses = new LinkedHashMap<String, String>();
        excesses.put("a body of 257 KB", "\"sgf\":\"" + " ".repeat(257 << 10) + "\"");
        excesses.put("a body of 8 MB", "\"sgf\":\"" + " ".repeat(8 << 20) + "\"");
        excesses.put("JSON nested 100,000 deep", "\"metadata\":" + "[".repeat(100_000) + "]".repeat(100_000));
        excesses.put("200 KB of metadata", "\"metadata\":{\"a\":[" + "{},".repeat(68_000) + "0]}");
        excesses.put("200,000 SGF nodes", "\"sgf\":\"(" + ";".repeat(200_000) + ")\"");
        excesses.put("SGF nested 80,000 deep", "\"sgf\":\"" + "(;".repeat(80_000) + ")".repeat(80_000) + "\"");
        excesses.put("4,001 moves", "\"moves\":" + Json.write(tooMany));
        excesses.put("timeMs of 10,001", "\"seats\":{\"first\":{\"bot\":{\"timeMs\":10001}}}");
        return excesses;
    }
}
