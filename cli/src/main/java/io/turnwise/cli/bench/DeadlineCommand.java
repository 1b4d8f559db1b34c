package io.turnwise.cli.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.bots.Bot;
import io.turnwise.cli.option.GameOptions;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.training.bench.LongMatches;
import io.turnwise.training.bench.MoveTimes;
import io.turnwise.training.bench.SampleGames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "deadline", description = "Time a bot's moves by the wall clock, in the open games in turn.")
final class DeadlineCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--game", paramLabel = "GAME", description = "Only this game; may be repeated.")
    List<Game> games = new ArrayList<>();

    @Option(names = "--level", paramLabel = "N", description = "The bot's level (default: 10).")
    double level = Bot.HIGHEST_LEVEL;

    @Option(names = "--moves", paramLabel = "N", description = "How many moves (default: ${DEFAULT-VALUE}).")
    int moves = 1000;

    @Option(names = "--millis", paramLabel = "MS", description = "Time for a move (default: ${DEFAULT-VALUE}).")
    int millis = 100;

    @Option(
            names = "--ply",
            paramLabel = "N",
            description = "Move after N plies of random play, in the games named or else in every hidden one.")
    @Nullable
    Integer ply;

    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--json", description = "Print the figures as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (moves < 1 || millis < 1) {
            throw new ParameterException(spec.commandLine(), "--moves and --millis must be at least 1");
        }
        if (ply != null && (ply < 0 || ply >= DrawRules.MOVE_LIMIT)) {
            throw new ParameterException(spec.commandLine(), "--ply must be from 0 to " + (DrawRules.MOVE_LIMIT - 1));
        }
        MoveTimes report = ply == null
                ? MoveTimes.measure(withOptions(SampleGames.open(games)), level, moves, millis)
                : MoveTimes.measureAt(longLines(ply), level, moves, millis);
        spec.commandLine().getOut().println(json ? new ObjectMapper().writeValueAsString(report) : describe(report));
        return 0;
    }

    private List<Line> longLines(int plies) {
        List<Game> chosen = games.isEmpty()
                ? Games.all().stream().filter(HiddenGame.class::isInstance).toList()
                : games;
        return withOptions(chosen).stream()
                .map(game -> LongMatches.ofLength(game, plies))
                .toList();
    }

    private List<Game> withOptions(List<Game> chosen) {
        return chosen.stream().map(options::applyTo).toList();
    }

    private static String describe(MoveTimes report) {
        return String.format(
                Locale.ROOT,
                "first move %.2f ms; then median %.2f ms, 99th percentile %.2f ms, longest %.2f ms",
                report.firstMs(),
                report.medianMs(),
                report.p99Ms(),
                report.maxMs());
    }
}
