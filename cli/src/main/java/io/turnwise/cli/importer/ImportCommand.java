package io.turnwise.cli.importer;

import io.turnwise.cli.arena.Progress;
import io.turnwise.cli.client.ApiClient;
import io.turnwise.cli.client.ApiOptions;
import io.turnwise.cli.importer.Importer.Outcome;
import io.turnwise.rules.Game;
import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code import} command. */
@Command(
        name = "import",
        description = "Send every game of SGF, PGN or PDN files to a server, as finished matches, and list those that"
                + " are refused. Running it again adds only what is missing.")
public final class ImportCommand implements Callable<Integer> {
    /** With the pauses between them, about a minute. */
    private static final int RETRIES = 10;

    private static final int MAX_PARALLEL = 64;
    private static final int WAITING_A_REQUEST = 4;

    private record Sent(Path file, RecordText text, Future<Outcome> outcome) {}

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game that the files hold.")
    Game game;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "A file, or a directory of them.")
    List<Path> paths;

    @Mixin
    ApiOptions server;

    @Mixin
    MatchOptions matches = new MatchOptions();

    @Option(names = "--charset", description = "The files' encoding, where it is not found by itself.")
    @Nullable
    Charset charset;

    @Option(names = "--parallel", paramLabel = "N", description = "Requests at a time (default: ${DEFAULT-VALUE}).")
    int parallel = 8;

    /** Few at a time and in the files' order, so that memory stays flat and the refusals are listed in order. */
    private final Deque<Sent> underWay = new ArrayDeque<>();

    private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);

    public ImportCommand() {
        this(System.getenv());
    }

    ImportCommand(Map<String, String> environment) {
        server = new ApiOptions(environment);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (parallel < 1 || parallel > MAX_PARALLEL) {
            throw new ParameterException(spec.commandLine(), "--parallel must be from 1 to " + MAX_PARALLEL);
        }
        matches.load();
        List<Path> files = RecordFile.find(paths);
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        try (ApiClient api = server.client(parallel, RETRIES)) {
            // Were the address or the key wrong, the answer for each game could be mistaken for its own.
            api.get("/v1/matches?limit=1&game=" + game.id()).ok();
            sendAll(files, bytes, api);
        }
        return count(Outcome.REFUSED) == 0 ? 0 : 1;
    }

    private void sendAll(List<Path> files, long bytes, ApiClient api) throws IOException, InterruptedException {
        ExecutorService senders = Executors.newFixedThreadPool(parallel);
        try (ProgressBar bar = Progress.bar("import", bytes, spec.commandLine().getErr())) {
            for (Path path : files) {
                try (RecordFile file = RecordFile.open(path, game, charset)) {
                    var importer = new Importer(api, matches, file.format(), game);
                    while (file.games().hasNext()) {
                        RecordText text = file.games().next();
                        underWay.add(new Sent(path, text, senders.submit(() -> importer.send(text))));
                        awaitAllBut(WAITING_A_REQUEST * parallel, bar);
                    }
                }
            }
            awaitAllBut(0, bar);
            bar.stepTo(bytes);
        } finally {
            senders.shutdownNow();
            summarize(spec.commandLine().getOut());
        }
    }

    private void awaitAllBut(int latest, ProgressBar bar) throws IOException, InterruptedException {
        while (underWay.size() > latest) {
            Sent sent = underWay.remove();
            counts.merge(await(sent), 1, Integer::sum);
            bar.stepBy(sent.text().text().length());
        }
    }

    private Outcome await(Sent sent) throws IOException, InterruptedException {
        try {
            return sent.outcome().get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RefusedGame refusal) {
                spec.commandLine().getOut().println(refusal.describe(sent.file(), sent.text()));
                return Outcome.REFUSED;
            }
            throw new IOException(
                    "stopped at " + sent.file() + ":" + sent.text().start().line() + ", as "
                            + Objects.requireNonNull(failure.getCause()).getMessage() + "; run it again to go on",
                    failure);
        }
    }

    private void summarize(PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%d imported, %d already there, %d refused%n",
                count(Outcome.IMPORTED) + count(Outcome.UNDATED),
                count(Outcome.KNOWN) + count(Outcome.KNOWN_OTHERWISE),
                count(Outcome.REFUSED));
        if (count(Outcome.UNDATED) > 0) {
            out.println(count(Outcome.UNDATED) + " of those imported had no date, and got that of --undated");
        }
        if (count(Outcome.KNOWN_OTHERWISE) > 0) {
            out.println(count(Outcome.KNOWN_OTHERWISE)
                    + " of those already there came with other options, and were left as they are");
        }
    }

    private int count(Outcome outcome) {
        return counts.getOrDefault(outcome, 0);
    }
}
