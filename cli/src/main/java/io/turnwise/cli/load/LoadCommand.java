package io.turnwise.cli.load;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Time;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.training.bench.LongMatches;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "load", description = "Time moves between humans over HTTP, against a server of its own on SQLite.")
public final class LoadCommand implements Callable<Integer> {
    /** Each match is played for this many moves around the length that is being timed. */
    private static final int MOVES_A_MATCH = 20;

    private static final int MATCHES_A_ROUND = 250;
    private static final int ROUNDS = 3;

    /** Long enough for the server to follow the last changes, which is part of a move's cost. */
    private static final Duration SETTLING_TIME = Duration.ofMillis(150);

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "An open game.")
    Game game;

    @Option(
            names = "--plies",
            split = ",",
            paramLabel = "N",
            defaultValue = "40,400",
            description = "Match lengths (default: ${DEFAULT-VALUE}).")
    List<Integer> lengths;

    @Option(
            names = "--stored",
            split = ",",
            paramLabel = "N",
            defaultValue = "1000,100000",
            description = "Matches stored, rising (default: ${DEFAULT-VALUE}).")
    List<Integer> sizes;

    @Option(names = "--clients", paramLabel = "N", description = "Connections (default: ${DEFAULT-VALUE}).")
    int clients = 4;

    @Option(
            names = "--warm-up",
            paramLabel = "N",
            description = "Rounds of 5,000 moves before any is timed (default: ${DEFAULT-VALUE}).")
    int warmUpRounds = 30;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    record Figures(int stored, int plies, long cpuMicros, long movesPerSecond, double p50Ms, double p99Ms) {}

    private record Table(String path, Map<Seat, String> tokens) {}

    @Override
    public Integer call() throws IOException {
        if (game instanceof HiddenGame
                || clients < 1
                || lengths.stream().anyMatch(length -> length < MOVES_A_MATCH / 2)) {
            throw new IllegalArgumentException(
                    "this needs an open game, a client, and lengths of at least " + MOVES_A_MATCH / 2);
        }
        PrintWriter out = spec.commandLine().getOut();
        var results = new ArrayList<Figures>();
        try (var data = new ScratchDirectory();
                var server = new ServerProcess(
                        List.of("-Xmx512m"), List.of("--data", data.path().toString()))) {
            for (int round = 0; round < warmUpRounds; round++) {
                round(server, 0, lengths.get(0));
            }
            int stored = 0;
            for (int size : sizes) {
                String order = order(LongMatches.ofLength(game, MOVES_A_MATCH));
                spread(
                        server,
                        Math.max(0, size - MATCHES_A_ROUND - stored),
                        (connection, i) -> connection
                                .send("POST", "/v1/matches", server.key(), order)
                                .expect(201)
                                .status());
                stored = Math.max(stored, size - MATCHES_A_ROUND);
                for (int length : lengths) {
                    Figures figures = median(server, stored + MATCHES_A_ROUND, length);
                    results.add(figures);
                    if (!json) {
                        out.printf(
                                Locale.ROOT,
                                "%,8d stored, move %4d: %,5d us of server CPU, %,6d moves/s, p50 %.2f ms, p99 %.2f ms%n",
                                figures.stored(),
                                length,
                                figures.cpuMicros(),
                                figures.movesPerSecond(),
                                figures.p50Ms(),
                                figures.p99Ms());
                    }
                }
            }
        }
        if (json) {
            out.println(Json.write(results));
        }
        return 0;
    }

    private Figures median(ServerProcess server, int stored, int length) {
        return IntStream.range(0, ROUNDS)
                .mapToObj(round -> round(server, stored, length))
                .sorted(Comparator.comparingLong(Figures::cpuMicros))
                .toList()
                .get(ROUNDS / 2);
    }

    private Figures round(ServerProcess server, int stored, int length) {
        Line line = LongMatches.ofLength(game, length + MOVES_A_MATCH / 2);
        List<String> moves = line.moves();
        int start = line.ply() - MOVES_A_MATCH;
        String order = order(line.upTo(start));
        List<Table> tables = spread(server, MATCHES_A_ROUND, (connection, i) -> {
            JsonNode match = connection
                    .send("POST", "/v1/matches", server.key(), order)
                    .expect(201)
                    .json();
            return new Table(
                    "/v1/matches/" + match.get("id").asText(),
                    Map.of(
                            Seat.FIRST,
                            match.at("/tokens/first").asText(),
                            Seat.SECOND,
                            match.at("/tokens/second").asText()));
        });
        Time.SYSTEM.sleep(SETTLING_TIME);

        Duration cpuBefore = server.cpuTime();
        long began = System.nanoTime();
        List<long[]> latencies = spread(server, MATCHES_A_ROUND, (connection, i) -> {
            var nanos = new long[MOVES_A_MATCH];
            for (int turn = 0; turn < MOVES_A_MATCH; turn++) {
                String body = "{\"move\":\"" + moves.get(start + turn) + "\",\"version\":" + (turn + 1) + "}";
                long sent = System.nanoTime();
                connection
                        .send(
                                "POST",
                                tables.get(i).path() + "/moves",
                                requireNonNull(tables.get(i).tokens().get(line.mover(start + turn))),
                                body)
                        .expect(200);
                nanos[turn] = System.nanoTime() - sent;
            }
            return nanos;
        });
        double seconds = (System.nanoTime() - began) / 1e9;
        Time.SYSTEM.sleep(SETTLING_TIME);
        Duration cpu = server.cpuTime().minus(cpuBefore);

        spread(
                server,
                MATCHES_A_ROUND,
                (connection, i) -> connection
                        .send("DELETE", tables.get(i).path(), server.key(), "")
                        .expect(204));
        long[] sorted =
                latencies.stream().flatMapToLong(Arrays::stream).sorted().toArray();
        return new Figures(
                stored,
                length,
                cpu.toNanos() / 1000 / sorted.length,
                Math.round(sorted.length / seconds),
                sorted[sorted.length / 2] / 1e6,
                sorted[sorted.length * 99 / 100] / 1e6);
    }

    private String order(Line line) {
        return Json.write(Map.of("game", game.id(), "moves", line.moves()));
    }

    @FunctionalInterface
    private interface Job<T> {
        T run(Connection connection, int index) throws IOException;
    }

    /** Shares so many jobs among the clients. */
    private <T> List<T> spread(ServerProcess server, int jobs, Job<T> job) {
        var next = new AtomicInteger();
        var results = new ConcurrentSkipListMap<Integer, T>();
        Runnable client = () -> {
            try (var connection = new Connection(server.address())) {
                for (int index = next.getAndIncrement(); index < jobs; index = next.getAndIncrement()) {
                    results.put(index, job.run(connection, index));
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        };
        Executor ownThread = task -> new Thread(task).start();
        IntStream.range(0, clients)
                .mapToObj(i -> CompletableFuture.runAsync(client, ownThread))
                .toList()
                .forEach(CompletableFuture::join);
        return List.copyOf(results.values());
    }
}
