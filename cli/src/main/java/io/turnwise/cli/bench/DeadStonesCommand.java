package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.training.go.DeadStoneBenchmark;
import io.turnwise.training.go.DeadStoneBenchmark.Agreement;
import io.turnwise.training.go.RecordFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code bench dead-stones} command. */
@Command(name = "dead-stones", description = "Compare our dead stones with the results of counted games of Go.")
final class DeadStonesCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DIR", description = "A folder of SGF files.")
    Path folder;

    @Option(names = "--every", paramLabel = "N", description = "Take only every Nth counted game (default: 1).")
    int every = 1;

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    private final DeadStoneBenchmark benchmark = new DeadStoneBenchmark();
    private int counted;

    @Override
    public Integer call() throws IOException {
        if (every < 1) {
            throw new ParameterException(spec.commandLine(), "--every must be at least 1");
        }
        new RecordFolder(folder)
                .forEach(
                        Games.find("go").orElseThrow(),
                        this::offer,
                        spec.commandLine().getErr()::println);
        Agreement found = benchmark.agreement();
        spec.commandLine().getOut().println(json ? new ObjectMapper().writeValueAsString(found) : describe(found));
        return 0;
    }

    private void offer(Line recorded) {
        if (DeadStoneBenchmark.wasCounted(recorded) && counted++ % every == 0) {
            benchmark.add(recorded);
        }
    }

    private static String describe(Agreement found) {
        return "The recorded winner in " + found.sameWinner() + " of " + found.games() + " counted games; the very same"
                + " stones in " + found.sameStones() + " of the " + found.marked() + " that mark any";
    }
}
