package io.turnwise.cli.arena;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.cli.option.GameOptions;
import io.turnwise.rules.Game;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.training.arena.Arena;
import io.turnwise.training.arena.Entrant;
import io.turnwise.training.arena.MatchScore;
import io.turnwise.training.arena.Sprt;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code arena} command. */
@Command(
        name = "arena",
        description = "Play two bots against each other, and rate the first against the second.",
        footer = {
            "",
            "A BOT is one of these, with an optional @MS a move (default 1000):",
            "  level:N       the bot that the service plays, from 1 to 10",
            "  nodes:N       level 10 in an open game, with N nodes a move and no clock",
            "  random        any legal move",
            "  uct           tree search that knows only the rules",
            "  material      our search, counting only material",
            "  weights:FILE  our search, with weights from train",
            "  exec:COMMAND  reads a JSON line a turn, and prints its move on one line",
            "  uci:COMMAND   a chess engine; its options follow as [NAME=VALUE,...]",
            "  gtp:COMMAND   a Go engine; it is told a time only if it has an @MS",
            "and in hidden games, from train:",
            "  army:FILE     the Stratego or Luzhanqi bot with these weights",
            "  rnad:FILE     a policy from --method rnad",
            "  guided:FILE   level 10 with that policy as its prior"
        })
public final class ArenaCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, such as spock.")
    Game game;

    @Parameters(index = "1", paramLabel = "BOT", description = "The bot to rate, such as level:10@100.")
    String first;

    @Parameters(index = "2", paramLabel = "BOT", description = "Its opponent.")
    String second;

    @Option(names = "--games", paramLabel = "N", description = "How many games (default: 100; with --sprt, 20,000).")
    @Nullable
    Integer gamesAsked;

    @Option(names = "--sprt", description = "Stop once a sequential test shows whether the first bot is stronger.")
    boolean sequential;

    @Option(names = "--elo0", paramLabel = "ELO", description = "The lead that must fail --sprt (default: 0).")
    double elo0;

    @Option(names = "--elo1", paramLabel = "ELO", description = "The lead that must pass --sprt (default: 10).")
    double elo1 = 10;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes openings and bots (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(
            names = "--opening",
            paramLabel = "PLIES",
            description = "Random moves that start each pair of open games (default: 4; in Go, 0).")
    @Nullable
    Integer openingPlies;

    @Option(names = "--threads", paramLabel = "N", description = "Games at a time (default: ${DEFAULT-VALUE}).")
    int threads = 1;

    @Option(names = "--sgf", paramLabel = "FILE", description = "Write the games here, as an SGF collection.")
    @Nullable
    Path sgf;

    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Option(names = "--verbose", description = "Print each game's result as it ends, in place of a progress bar.")
    boolean verbose;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Report(
            int wins,
            int draws,
            int losses,
            long elo,
            long eloError,
            @Nullable String sprt,
            @Nullable Double llr) {
        static Report of(MatchScore score, @Nullable Sprt test) {
            return new Report(
                    score.wins(),
                    score.draws(),
                    score.losses(),
                    Math.round(score.elo()),
                    Math.round(score.eloError()),
                    test == null ? null : test.verdict(score).toString(),
                    test == null ? null : test.logLikelihoodRatio(score));
        }
    }

    @Override
    public Integer call() throws IOException {
        int opening = requireNonNullElse(openingPlies, Arena.usualOpeningPlies(game));
        int games = requireNonNullElse(gamesAsked, sequential ? 20_000 : 100);
        if (games < 1 || threads < 1 || opening < 0) {
            throw new ParameterException(
                    spec.commandLine(), "--games and --threads must be at least 1, and --opening at least 0");
        }
        var arena = new Arena(options.applyTo(game), Entrant.parse(first), Entrant.parse(second), opening, seed);
        Sprt test = sequential ? new Sprt(elo0, elo1) : null;
        MatchScore score = play(arena, games, soFar -> test != null && test.verdict(soFar) != Sprt.Verdict.UNDECIDED);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(new ObjectMapper().writeValueAsString(Report.of(score, test)));
        } else {
            out.println(arena.first() + " against " + arena.second() + ": " + score
                    + (test == null ? "" : "; " + test.describe(score)));
        }
        return 0;
    }

    private MatchScore play(Arena arena, int games, Predicate<MatchScore> decides) throws IOException {
        var scores = new ArrayList<Double>();
        PrintWriter err = spec.commandLine().getErr();
        try (Writer records = openRecords();
                ProgressBar bar = verbose ? null : Progress.bar(game.id(), games, err)) {
            return arena.play(games, threads, decides, played -> {
                if (sgf != null) {
                    save(played, records);
                }
                scores.add(played.score());
                var soFar = new MatchScore(scores);
                String tally = "+" + soFar.wins() + " =" + soFar.draws() + " -" + soFar.losses();
                if (bar == null) {
                    err.println(describe(played) + "; " + tally);
                } else {
                    bar.setExtraMessage(tally).step();
                }
            });
        }
    }

    /** As the first bot sees it: {@code game 2: lost as White in 61 plies. Black wins by 3.5 points}. */
    private String describe(Arena.Played played) {
        return String.format(
                Locale.ROOT,
                "game %d: %s as %s in %d plies. %s",
                played.number() + 1,
                played.score() == 1 ? "won" : played.score() == 0 ? "lost" : "drew",
                game.description().seatNames().get(played.number() % 2),
                played.line().ply(),
                played.line().resultDetail());
    }

    private Writer openRecords() throws IOException {
        try {
            return sgf == null ? Writer.nullWriter() : Files.newBufferedWriter(sgf);
        } catch (IOException unwritable) {
            throw new IOException("cannot write the games to " + sgf, unwritable);
        }
    }

    private static void save(Arena.Played played, Writer records) {
        GameRecord record = GameRecord.of(played.line());
        record.label(
                GameRecord.playerProperty(played.line().game(), Seat.FIRST),
                played.firstSeat().toString());
        record.label(
                GameRecord.playerProperty(played.line().game(), Seat.SECOND),
                played.secondSeat().toString());
        record.label("RO", Integer.toString(played.number() + 1));
        try {
            records.write(record.write().strip() + "\n");
            records.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
