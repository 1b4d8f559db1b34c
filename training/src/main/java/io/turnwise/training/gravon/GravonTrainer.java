package io.turnwise.training.gravon;

import com.google.auto.service.AutoService;
import io.turnwise.bots.army.Deployment;
import io.turnwise.bots.army.Evidence;
import io.turnwise.bots.army.Factors;
import io.turnwise.bots.common.Trained;
import io.turnwise.games.stratego.StrategoGame;
import io.turnwise.games.stratego.Variant;
import io.turnwise.rules.Game;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.training.AtomicFiles;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code train GAME --method gravon}: fits the Stratego bot's beliefs, and Barrage's set-ups, afresh to Gravon's
 * records.
 */
@AutoService(Trainer.class)
public final class GravonTrainer implements Trainer {
    /**
     * A fitted file, and its log loss for each piece in the test games.
     *
     * @param unfittedLoss the loss of knowing only the rules
     */
    record Fit(String file, double loss, double unfittedLoss) {}

    record Report(int games, int testGames, List<Fit> fits) {}

    private record GameExamples(List<BeliefExample> beliefs, List<SetupExample> setups) {}

    @Override
    public String name() {
        return "gravon";
    }

    @Override
    public boolean suits(Game game) {
        return game instanceof StrategoGame stratego && stratego.variant() != Variant.COMPACT;
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings("records", "test");
        var random = new Random(training.seed());
        List<GameExamples> games = read(training, "records", random);
        List<GameExamples> test = read(training, "test", random);
        var fits = new ArrayList<Fit>();
        fits.add(fit(training, Evidence.EXTENSION, Evidence.FACTORS, games, test, GameExamples::beliefs));
        if (!games.get(0).setups().isEmpty()) {
            fits.add(fit(training, Deployment.EXTENSION, Deployment.FACTORS, games, test, GameExamples::setups));
        }
        var report = new Report(games.size(), test.size(), fits);
        return new TrainingResult(report, summary(report));
    }

    /** The games in the folder that a setting names, but for those too short to give an example. */
    private static List<GameExamples> read(TrainingRun training, String setting, Random random) throws IOException {
        String folder = training.settings().get(setting);
        if (folder == null) {
            throw new IllegalArgumentException(
                    "name two folders of Gravon's games, with --set records=DIR --set test=DIR");
        }
        var game = (StrategoGame) training.game();
        String type = game.variant().name().toLowerCase(Locale.ROOT);
        var games = new ArrayList<GameExamples>();
        GravonFolder.forEach(
                Path.of(folder), type, record -> games.add(examples(game, record, random)), training.listener()::log);
        games.removeIf(examples -> examples.beliefs().isEmpty());
        if (games.isEmpty()) {
            throw new IllegalArgumentException(folder + " has no " + type + " game to learn from");
        }
        return games;
    }

    private static GameExamples examples(StrategoGame game, GravonGame record, Random random) {
        Position start = game.parse(record.position());
        List<SetupExample> setups = game.variant() == Variant.BARRAGE
                ? Stream.of(Seat.values())
                        .map(seat -> SetupExample.of(start, seat, random))
                        .toList()
                : List.of();
        return new GameExamples(BeliefExample.from(game, record, random), setups);
    }

    private static Fit fit(
            TrainingRun training,
            String extension,
            int size,
            List<GameExamples> games,
            List<GameExamples> testGames,
            Function<GameExamples, List<? extends Example>> sort)
            throws IOException {
        List<Example> examples =
                games.stream().map(sort).<Example>flatMap(List::stream).toList();
        List<Example> test =
                testGames.stream().map(sort).<Example>flatMap(List::stream).toList();
        Factors factors = AdaGrad.fit(examples, size, new Random(training.seed()));
        Path file = training.directory().resolve(training.game().id() + extension);
        AtomicFiles.save(file, factors.toBytes());
        return new Fit(
                file.toString(),
                Example.meanLoss(test, factors, size),
                Example.meanLoss(test, new Factors(size), size));
    }

    private static String summary(Report report) {
        return report.fits().stream()
                .map(fit ->
                        String.format(Locale.ROOT, "  %.3f  %.3f  %s%n", fit.loss(), fit.unfittedLoss(), fit.file()))
                .collect(Collectors.joining(
                        "",
                        "Fitted to %d games. The log loss in %d others, and that of knowing only the rules:%n"
                                .formatted(report.games(), report.testGames()),
                        "To ship a file, copy it under " + Trained.FOLDER));
    }
}
