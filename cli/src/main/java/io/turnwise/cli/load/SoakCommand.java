package io.turnwise.cli.load;

import static java.util.Objects.requireNonNull;

import io.turnwise.platform.Json;
import io.turnwise.platform.Time;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "soak",
        description =
                "Play every game against a server of its own with a 512 MB heap, perhaps killing it on the way. Fails on any 5xx, and on any acknowledged move that is lost or doubled.")
public final class SoakCommand implements Callable<Integer> {
    private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("->(\\d+)M");
    private static final int MEMORY_SAMPLES = 10;
    private static final int REQUESTS_TO_GET_GOING = 200;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How long to play, restarts aside (default: ${DEFAULT-VALUE}).")
    int seconds = 600;

    @Option(
            names = "--kills",
            paramLabel = "N",
            description = "How often to kill -9 and restart the server (default: none).")
    int kills;

    @Option(names = "--clients", paramLabel = "N", description = "Players at once (default: ${DEFAULT-VALUE}).")
    int clientCount = 8;

    @Option(
            names = "--pause",
            paramLabel = "MS",
            description = "A player's pause between moves (default: ${DEFAULT-VALUE}).")
    int pauseMillis = 50;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    /** The heap is the least in use after a collection, in each stretch of the run. */
    record Report(
            long requests,
            long serverErrors,
            long acknowledgedMoves,
            long lostMoves,
            int kills,
            List<Integer> heapMb) {}

    @Override
    public Integer call() throws IOException {
        if (seconds < 1 || kills < 0 || clientCount < 1 || pauseMillis < 0) {
            throw new IllegalArgumentException("--seconds and --clients start at 1, --kills and --pause at 0");
        }
        Report report;
        try (var data = new ScratchDirectory()) {
            report = soak(data.path());
        }
        spec.commandLine()
                .getOut()
                .println(
                        json
                                ? Json.write(report)
                                : String.format(
                                        Locale.ROOT,
                                        "%,d requests, %d answered 5xx; %d kills; %,d moves acknowledged, %d lost or doubled; heap %s MB",
                                        report.requests(),
                                        report.serverErrors(),
                                        kills,
                                        report.acknowledgedMoves(),
                                        report.lostMoves(),
                                        report.heapMb()));
        return report.serverErrors() + report.lostMoves() == 0 ? 0 : 1;
    }

    private Report soak(Path data) throws IOException {
        Path gcLog = data.resolve("gc.log");
        List<String> jvm = List.of("-Xmx512m", "-XX:+UseG1GC", "-Xlog:gc:file=" + gcLog + "::filecount=0");
        List<String> options = List.of("--data", data.toString());
        var server = new AtomicReference<>(new ServerProcess(jvm, options));
        Supplier<ServerProcess> current = () -> requireNonNull(server.get());
        var stopped = new AtomicBoolean();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<SoakClient> clients = IntStream.range(0, clientCount)
                    .mapToObj(i -> new SoakClient(
                            i,
                            () -> current.get().address(),
                            current.get().key(),
                            Duration.ofMillis(pauseMillis),
                            stopped::get))
                    .toList();
            List<CompletableFuture<Void>> playing = clients.stream()
                    .map(client -> CompletableFuture.runAsync(client, threads))
                    .toList();
            for (int life = 0; life <= kills; life++) {
                if (life > 0) {
                    current.get().close();
                    server.set(new ServerProcess(jvm, options));
                }
                awaitLoad(clients, playing);
                Time.SYSTEM.sleep(Duration.ofSeconds(seconds).dividedBy(kills + 1));
            }
            stopped.set(true);
            playing.forEach(CompletableFuture::join);
            return new Report(
                    clients.stream().mapToLong(SoakClient::requests).sum(),
                    clients.stream().mapToLong(SoakClient::serverErrors).sum(),
                    clients.stream().mapToLong(SoakClient::acknowledgedMoves).sum(),
                    clients.stream().mapToLong(SoakClient::lostMoves).sum(),
                    kills,
                    heapFloors(Files.readString(gcLog)));
        } finally {
            threads.shutdownNow();
            current.get().close();
        }
    }

    /** A server that has only just started is not yet under load, and killing it would show little. */
    private static void awaitLoad(List<SoakClient> clients, List<CompletableFuture<Void>> playing) {
        LongSupplier requests =
                () -> clients.stream().mapToLong(SoakClient::requests).sum();
        long enough = requests.getAsLong() + REQUESTS_TO_GET_GOING;
        while (requests.getAsLong() < enough && playing.stream().noneMatch(CompletableFuture::isDone)) {
            Time.SYSTEM.sleep(Duration.ofMillis(20));
        }
    }

    private static List<Integer> heapFloors(String gcLog) {
        List<Integer> sizes = HEAP_AFTER_COLLECTION
                .matcher(gcLog)
                .results()
                .map(size -> Integer.parseInt(size.group(1)))
                .toList();
        int samples = Math.min(MEMORY_SAMPLES, sizes.size());
        return IntStream.range(0, samples)
                .mapToObj(i ->
                        Collections.min(sizes.subList(i * sizes.size() / samples, (i + 1) * sizes.size() / samples)))
                .toList();
    }
}
