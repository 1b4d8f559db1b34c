package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.training.rnad.GameTree;
import io.turnwise.training.rnad.Hyperparameters;
import io.turnwise.training.rnad.Poker;
import io.turnwise.training.rnad.RnadLearner;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code turnwise bench poker}. */
@Command(
        name = "poker",
        description = "Check R-NaD on a toy poker, by its exact distance from an equilibrium (NashConv).")
public final class PokerCommand implements Callable<Integer> {
    private static final int REPORTS = 5;

    enum Toy {
        KUHN,
        LEDUC
    }

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "POKER", description = "kuhn or leduc.")
    Toy toy;

    @Option(names = "--games", paramLabel = "N", description = "Games of self-play (default: ${DEFAULT-VALUE}).")
    int games = 1_200_000;

    @Option(names = "--seed", paramLabel = "N", description = "The source of all chance (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    record Report(long games, double nashConv) {}

    @Override
    public Integer call() throws IOException {
        if (games < 1) {
            throw new ParameterException(spec.commandLine(), "--games must be at least 1");
        }
        GameTree tree = toy == Toy.KUHN ? Poker.kuhn() : Poker.leduc();
        var learner = new RnadLearner(tree, toy == Toy.KUHN ? Hyperparameters.KUHN : Hyperparameters.LEDUC, seed);
        PrintWriter lines =
                json ? spec.commandLine().getErr() : spec.commandLine().getOut();
        for (long part = 1; part <= REPORTS; part++) {
            while (learner.games() < games * part / REPORTS) {
                learner.step(false);
            }
            lines.printf(Locale.ROOT, "%d games: NashConv %.3f%n", learner.games(), tree.nashConv(learner.policy()));
        }
        if (json) {
            var report = new Report(learner.games(), tree.nashConv(learner.policy()));
            spec.commandLine().getOut().println(new ObjectMapper().writeValueAsString(report));
        }
        return 0;
    }
}
