package io.turnwise.cli.importer;

import io.turnwise.rules.Game;
import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code bench records} command. */
@Command(
        name = "records",
        description = "Read and referee every game of SGF, PGN or PDN files on one thread, list those that are refused,"
                + " and give the speed in that thread's CPU time.")
public final class ReadingBenchCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game that the files hold.")
    Game game;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "A file, or a directory of them.")
    List<Path> paths;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "How often to read them. The first round includes the JVM's warm-up (default: 1).")
    int rounds = 1;

    @Override
    public Integer call() throws IOException {
        List<Path> files = RecordFile.find(paths);
        for (int round = 0; round < rounds; round++) {
            measure(files, round == 0);
        }
        return 0;
    }

    private void measure(List<Path> files, boolean listRefusals) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long startNanos = threads.getCurrentThreadCpuTime();
        long games = 0;
        long plies = 0;
        long refused = 0;
        for (Path path : files) {
            try (RecordFile file = RecordFile.open(path, game, null)) {
                while (file.games().hasNext()) {
                    RecordText text = file.games().next();
                    try {
                        plies += RefusedGame.unlessReadable(file.format(), text, game)
                                .line()
                                .ply();
                        games++;
                    } catch (RefusedGame refusal) {
                        if (listRefusals) {
                            out.println(refusal.describe(path, text));
                        }
                        refused++;
                    }
                }
            }
        }
        double seconds = (threads.getCurrentThreadCpuTime() - startNanos) / 1e9;
        out.printf(
                Locale.ROOT,
                "%,d games with %,d plies read, %,d refused, in %.1f CPU-s: %,.0f games/s%n",
                games,
                plies,
                refused,
                seconds,
                games / seconds);
    }
}
