package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.engine.Levels;
import io.turnwise.cli.arena.Arena;
import io.turnwise.cli.arena.Entrant;
import io.turnwise.cli.arena.Standing;
import io.turnwise.rules.Game;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "levels", description = "Rate each level by a match against the one below. Level 1 is rated 400.")
final class LevelsCommand implements Callable<Integer> {
    private static final int LOWEST_RATING = 400;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, such as spock.")
    Game game;

    @Option(names = "--games", paramLabel = "N", description = "Games for each step (default: ${DEFAULT-VALUE}).")
    int games = 100;

    @Option(names = "--millis", paramLabel = "MS", description = "Level 10's time (default: ${DEFAULT-VALUE}).")
    int millis = 1000;

    @Option(names = "--up-to", paramLabel = "LEVEL", description = "The last level to rate (default: 10).")
    int highest = Levels.HIGHEST;

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time (default: ${DEFAULT-VALUE}).")
    int threads = 1;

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
        double rating = LOWEST_RATING;
        var ratings = new ArrayList<>(List.of(Math.round(rating)));
        for (int level = Levels.LOWEST + 1; level <= Math.min(highest, Levels.HIGHEST); level++) {
            var arena = new Arena(game, entrant(level), entrant(level - 1), Arena.DEFAULT_OPENING_PLIES, level);
            Standing standing = arena.play(games, threads, played -> {});
            steps.println(arena.first() + " against " + arena.second() + ": " + standing);
            rating += standing.elo();
            ratings.add(Math.round(rating));
        }
        out.println(
                json
                        ? new ObjectMapper().writeValueAsString(new Report(ratings))
                        : ratings.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        return 0;
    }

    private Entrant entrant(int level) {
        return level == Levels.HIGHEST ? new Entrant("level:" + level, millis) : Entrant.parse("level:" + level);
    }
}
