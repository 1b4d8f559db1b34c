package io.turnwise.training.rnad;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import io.turnwise.bots.barrage.PieceNetwork;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.training.AtomicFiles;
import io.turnwise.training.LearningCurve;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingClock;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** {@code train GAME --method rnad}: learns a policy for any hidden game by Regularised Nash Dynamics. */
@AutoService(Trainer.class)
public final class RnadTrainer implements Trainer {
    private static final int DEFAULT_GAMES_BETWEEN_CHECKS = 2000;
    private static final int DEFAULT_CHECK_GAMES = 200;

    private static final String STATE = ".rnad";

    record Report(String policy, long games, int checkGames, double scoreAgainstRandom) {}

    @Override
    public String name() {
        return "rnad";
    }

    @Override
    public boolean suits(Game game) {
        return game instanceof HiddenGame;
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings("games", "every", "check", "imitate");
        int imitated = training.setting("imitate", 0);
        int gameLimit = training.setting("games", Integer.MAX_VALUE);
        int every = training.setting("every", DEFAULT_GAMES_BETWEEN_CHECKS);
        int checkGames = Math.max(1, training.setting("check", DEFAULT_CHECK_GAMES));
        RnadLearner learner = learner(training);

        var clock = new TrainingClock(training.time());
        BooleanSupplier goesOn = () -> learner.games() < gameLimit && clock.progress() < 1;
        double score;
        while (true) {
            score = learner.scoreAgainstRandom(checkGames);
            save(training, learner);
            plot(training, learner.games(), score);
            training.listener()
                    .log(String.format(
                            Locale.ROOT, "%d games: %.1f%% against random play", learner.games(), 100 * score));
            if (!goesOn.getAsBoolean()) {
                break;
            }
            long nextCheck = learner.games() + every;
            do {
                if (learner.games() < imitated) {
                    learner.imitate(training.threads() > 1);
                } else {
                    learner.step(training.threads() > 1);
                }
            } while (learner.games() < nextCheck && goesOn.getAsBoolean());
        }
        var report = new Report(file(training, ".policy").toString(), learner.games(), checkGames, score);
        return new TrainingResult(
                report,
                String.format(
                        Locale.ROOT,
                        "After %d games, %s scores %.1f%% in %d games against random play.",
                        report.games(),
                        report.policy(),
                        100 * score,
                        checkGames));
    }

    /** A new learner, or the one whose state was saved. */
    private static RnadLearner learner(TrainingRun training) throws IOException {
        Path state = file(training, STATE);
        for (GameEnvironment environment : GameEnvironment.of((HiddenGame) training.game())) {
            var learner = new RnadLearner(environment, environment.hyperparameters(), training.seed());
            if (!Files.exists(state) || learner.restore(Files.readAllBytes(state))) {
                return learner;
            }
        }
        throw new IllegalArgumentException("the saved training is cut short, or is of another game");
    }

    private static void save(TrainingRun training, RnadLearner learner) throws IOException {
        AtomicFiles.save(file(training, STATE), learner.save());
        Policy policy = learner.policy();
        AtomicFiles.save(file(training, ".policy"), policy.toBytes());
        Optional<PieceNetwork> network = policy.forBot();
        if (network.isPresent()) {
            AtomicFiles.save(
                    file(training, PieceNetwork.EXTENSION), network.get().toBytes());
        }
    }

    /** Adds a point to the curve, which an earlier run may have begun, and draws it again. */
    private static void plot(TrainingRun training, long games, double score) throws IOException {
        Path table = file(training, "-rnad.csv");
        var rows =
                new LinkedHashSet<String>(Files.exists(table) ? Files.readAllLines(table) : List.of("games,percent"));
        rows.add(String.format(Locale.ROOT, "%d,%.1f", games, 100 * score));
        AtomicFiles.save(table, (String.join("\n", rows) + "\n").getBytes(UTF_8));
        List<LearningCurve.Point> points = rows.stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .map(row -> new LearningCurve.Point(Double.parseDouble(row[0]), Double.parseDouble(row[1])))
                .toList();
        String title = "R-NaD on " + training.game().description().name();
        String svg = LearningCurve.svg(title, "self-play games", "score against random play, %", points);
        AtomicFiles.save(file(training, "-rnad.svg"), svg.getBytes(UTF_8));
    }

    private static Path file(TrainingRun training, String ending) {
        return training.directory().resolve(training.game().id() + ending);
    }
}
