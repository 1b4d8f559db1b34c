package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.Bot;
import io.turnwise.cli.option.GameOptions;
import io.turnwise.rules.Game;
import io.turnwise.training.arena.Entrant;
import io.turnwise.training.bench.LevelRatings;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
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

@Command(name = "levels", description = "Rate each level by a match against the one below. Level 1 is rated 400.")
final class LevelsCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, such as spock.")
    Game game;

    @Option(names = "--games", paramLabel = "N", description = "Games for each step (default: ${DEFAULT-VALUE}).")
    int games = 100;

    @Option(names = "--millis", paramLabel = "MS", description = "Level 10's time (default: ${DEFAULT-VALUE}).")
    int millis = 1000;

    @Option(names = "--nodes", paramLabel = "N", description = "Level 10's nodes in an open game, in place of a time.")
    @Nullable
    Long nodes;

    @Option(names = "--up-to", paramLabel = "LEVEL", description = "The last level to rate (default: 10).")
    int highest = Bot.HIGHEST_LEVEL;

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time (default: ${DEFAULT-VALUE}).")
    int threads = 1;

    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--json", description = "Print the ratings as JSON.")
    boolean json;

    record Report(List<Long> ratings) {}

    @Override
    public Integer call() throws IOException {
        if (games < 1 || threads < 1) {
            throw new ParameterException(spec.commandLine(), "--games and --threads must be at least 1");
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter steps = json ? spec.commandLine().getErr() : out;
        Entrant top = nodes == null
                ? new Entrant("level:" + Bot.HIGHEST_LEVEL, millis, true)
                : Entrant.parse("nodes:" + nodes);
        List<Long> ratings = new LevelRatings(options.applyTo(game), games, top, threads)
                .measure(
                        highest,
                        (arena, score) -> steps.println(arena.first() + " against " + arena.second() + ": " + score));
        out.println(
                json
                        ? new ObjectMapper().writeValueAsString(new Report(ratings))
                        : ratings.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        return 0;
    }
}
