package io.turnwise.training.nnue;

import com.google.auto.service.AutoService;
import io.turnwise.bots.common.Trained;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.training.LearningCurve;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingListener;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import io.turnwise.training.arena.MatchScore;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleSupplier;

/** Learns the evaluation of an open game. Time and rounds count from the first run, so a second one resumes. */
@AutoService(Trainer.class)
public final class NnueTrainer implements Trainer {
    public static final int DEFAULT_WIDTH = 64;
    public static final int DEFAULT_NODES = 300;
    public static final int DEFAULT_REPLAY = 1_000_000;

    private static final Duration SAVE_INTERVAL = Duration.ofSeconds(15);

    record Report(String weights, String curve, int rounds, long seconds, long elo) {}

    @Override
    public String name() {
        return "evaluation";
    }

    @Override
    public boolean suits(Game game) {
        return !(game instanceof HiddenGame || game instanceof Go);
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings("rounds", "width", "nodes", "replay", "teacher");
        int rounds = training.setting("rounds", 0);
        var run = new Checkpoint(training);
        DoubleSupplier progress = rounds > 0
                ? () -> run.learner().rounds() / (double) rounds
                : () -> run.elapsed().toMillis()
                        / (double) Math.max(1, training.time().toMillis());
        if (progress.getAsDouble() >= 1) {
            training.listener().log("This training is complete. To go on, ask for more minutes or rounds in all.");
        }
        ExecutorService threads = Executors.newFixedThreadPool(training.threads());
        try {
            learn(run, progress, threads, training.listener());
        } finally {
            threads.shutdownNow();
        }
        return result(training, run);
    }

    private static void learn(Checkpoint run, DoubleSupplier progress, Executor threads, TrainingListener listener)
            throws IOException {
        NnueLearner learner = run.learner();
        int points = learner.schedule().curvePoints();
        Duration savedAt = run.elapsed();
        listener.progress(progress.getAsDouble());
        for (double done = progress.getAsDouble(); done < 1; done = progress.getAsDouble()) {
            long started = System.nanoTime();
            learner.round(done, threads);
            run.addTime(Duration.ofNanos(System.nanoTime() - started));
            double after = progress.getAsDouble();
            boolean measures = run.curve().isEmpty() || (int) (after * points) > (int) (done * points);
            if (measures) {
                double elo = MatchScore.elo(Math.max(0.002, Math.min(0.998, learner.scoreAgainstBaseline(threads))));
                run.curve()
                        .add(new LearningCurve.Point(
                                learner.rounds() * (learner.schedule().roundPlies() / 1e6), elo));
                listener.status(String.format(Locale.ROOT, "Elo %+.0f", elo));
            }
            if (measures || run.elapsed().minus(savedAt).compareTo(SAVE_INTERVAL) > 0) {
                run.save();
                savedAt = run.elapsed();
            }
            listener.progress(after);
        }
    }

    private static TrainingResult result(TrainingRun training, Checkpoint run) {
        var report = new Report(
                run.file(".weights").toString(),
                run.file(".svg").toString(),
                run.learner().rounds(),
                run.elapsed().toSeconds(),
                Math.round(run.curve().get(run.curve().size() - 1).y()));
        return new TrainingResult(
                report,
                String.format(
                        Locale.ROOT,
                        """
                        %d rounds in %d s: Elo %+d over counting pieces. The curve is %s.
                        Try it:  ./turnwise arena %s weights:%s@20 uct@20
                        Ship it: copy the weights into the game's jar, under %s""",
                        report.rounds(),
                        report.seconds(),
                        report.elo(),
                        report.curve(),
                        training.game().id(),
                        report.weights(),
                        Trained.FOLDER));
    }
}
