package io.turnwise.training.spsa;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import io.turnwise.bots.army.ArmyBot;
import io.turnwise.bots.army.Weights;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.training.AtomicFiles;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingClock;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.LongStream;

/** {@code train GAME --method army}: tunes the Stratego and Luzhanqi bot's weights by self-play. */
@AutoService(Trainer.class)
public final class ArmyTrainer implements Trainer {
    private static final int DEFAULT_NODES = 400;
    private static final int DEFAULT_CHECK_GAMES = 200;
    private static final int STEPS_BETWEEN_SAVES = 100;

    /** In thousandths, the first step's size. It shrinks evenly to a share of that, so that the weights settle. */
    private static final int DEFAULT_STEP = 20;

    private static final double LAST_SHARE = 0.15;

    record Report(String weights, long games, int checkGames, double scoreAgainstStart) {}

    @Override
    public String name() {
        return "army";
    }

    @Override
    public boolean suits(Game game) {
        return ArmyBot.plays(game);
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings("nodes", "step", "check");
        double firstRate = training.setting("step", DEFAULT_STEP) / 1000.0;
        var game = (HiddenGame) training.game();
        Path file = training.directory().resolve(Weights.fileName(game));
        Weights start = Files.exists(file) ? Weights.parse(Files.readString(file)) : Weights.untuned();
        int checkPairs = Math.max(1, training.setting("check", DEFAULT_CHECK_GAMES) / 2);
        var tuner = new SpsaTuner(game, start, training.setting("nodes", DEFAULT_NODES), training.seed());

        var clock = new TrainingClock(training.time());
        long steps = 0;
        do {
            tuner.step(firstRate * (1 - (1 - LAST_SHARE) * clock.progress()), training.threads());
            if (++steps % STEPS_BETWEEN_SAVES == 0) {
                AtomicFiles.save(file, tuner.weights().text().getBytes(UTF_8));
                training.listener()
                        .log(String.format(
                                Locale.ROOT,
                                "%d games, %.0f%% of the time",
                                2 * steps * training.threads(),
                                100 * clock.progress()));
            }
        } while (clock.progress() < 1);
        AtomicFiles.save(file, tuner.weights().text().getBytes(UTF_8));

        double score = LongStream.range(0, checkPairs)
                .mapToDouble(pair -> tuner.score(tuner.weights(), start, pair))
                .average()
                .orElseThrow();
        var report = new Report(file.toString(), 2 * steps * training.threads(), 2 * checkPairs, score);
        return new TrainingResult(
                report,
                String.format(
                        Locale.ROOT,
                        "After %d games, %s scores %.1f%% in %d games against the weights it began with.",
                        report.games(),
                        file,
                        100 * score,
                        report.checkGames()));
    }
}
