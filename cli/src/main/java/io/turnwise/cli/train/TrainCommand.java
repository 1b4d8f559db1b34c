package io.turnwise.cli.train;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.cli.option.GameOptions;
import io.turnwise.rules.Game;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import io.turnwise.training.nnue.NnueTrainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code train} command. */
@Command(
        name = "train",
        description = "Learn a game, from self-play or records. Run it again to go on from where it stopped.",
        footer = {
            "",
            "Methods:",
            "  evaluation  any open game but Go; settings below",
            "  priors      the order of quiet moves in an open game that has weights, afresh; setting games",
            "  policy      Go, afresh from the SGF files in a folder; settings records=DIR and sightings",
            "  tables      the exact endgames of Nine Men's Morris or Churr-Purr",
            "  army        Stratego and Luzhanqi; settings nodes, step and check",
            "  gravon      Stratego's beliefs and set-ups, afresh; settings records=DIR and test=DIR",
            "  rnad        any hidden game; settings games, imitate, every and check",
            "",
            "Settings of evaluation:",
            "  rounds=N   train for N rounds in all, and not by the clock; a seed then repeats exactly",
            "  width=N    neurons in the network (default " + NnueTrainer.DEFAULT_WIDTH + ")",
            "  nodes=N    nodes a move in the last games (default " + NnueTrainer.DEFAULT_NODES + ")",
            "  replay=N   positions to remember at most (default " + NnueTrainer.DEFAULT_REPLAY + ")",
            "  teacher=N  the game's present weights play the first N per cent of the games' time"
        })
public final class TrainCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, such as spock.")
    Game game;

    @Option(names = "--minutes", paramLabel = "N", description = "How long to train (default: 10).")
    double minutes = 10;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to work (default: training/GAME).")
    @Nullable
    Path directory;

    @Option(names = "--seed", paramLabel = "N", description = "The source of all chance (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "How many cores to use (default: all).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--method", paramLabel = "NAME", description = "How to learn (default: as suits the game).")
    @Nullable
    String method;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A setting of the method.")
    Map<String, String> settings = new TreeMap<>();

    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (!(minutes > 0) || threads < 1) {
            throw new ParameterException(spec.commandLine(), "--minutes and --threads must be above 0");
        }
        game = options.applyTo(game);
        Trainer chosen = chooseMethod();
        Path folder = requireNonNullElse(directory, Path.of("training", game.id()));
        try {
            Files.createDirectories(folder);
        } catch (IOException unwritable) {
            throw new IOException("cannot make the directory " + folder, unwritable);
        }
        TrainingResult result;
        try (var listener = new ConsoleListener(game.id(), spec.commandLine().getErr())) {
            Duration time = Duration.ofMillis(Math.round(minutes * 60_000));
            result = chosen.train(new TrainingRun(game, folder, time, seed, threads, settings, listener));
        }
        spec.commandLine()
                .getOut()
                .println(json ? new ObjectMapper().writeValueAsString(result.figures()) : result.summary());
        return 0;
    }

    private Trainer chooseMethod() {
        List<Trainer> suitable = Trainer.suitedTo(game);
        if (suitable.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "no method learns " + game.id());
        }
        return suitable.stream()
                .filter(candidate -> method == null || candidate.name().equals(method))
                .findFirst()
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "there is no method '" + method + "' for " + game.id() + "; choose from "
                                + suitable.stream().map(Trainer::name).collect(Collectors.joining(", "))));
    }
}
