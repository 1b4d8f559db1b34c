package io.turnwise.training.go;

import com.google.auto.service.AutoService;
import io.turnwise.bots.go.Board;
import io.turnwise.bots.go.MoveFeatures;
import io.turnwise.bots.go.PlayoutFeatures;
import io.turnwise.bots.go.Points;
import io.turnwise.bots.go.Policy;
import io.turnwise.bots.go.TreeFeatures;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.training.AtomicFiles;
import io.turnwise.training.Trainer;
import io.turnwise.training.TrainingClock;
import io.turnwise.training.TrainingResult;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/** Learns both of the Go bot's policies from a folder of SGF files. Each run starts afresh, on one thread. */
@AutoService(Trainer.class)
public final class PolicyTrainer implements Trainer {
    /** A feature gets a weight if the moves that were played had it this often. */
    private static final int DEFAULT_SIGHTINGS = 12;

    /** One game in this many is kept back, to measure on. */
    private static final int TEST_SHARE = 200;

    /** The playouts' policy has few weights, and learns from one game in this many. */
    private static final int PLAYOUT_SHARE = 4;

    private static final int GAMES_BETWEEN_SAVES = 5000;

    /** The accuracies are the shares of the test games' moves that each policy ranks first. */
    record Report(String policy, int games, int features, double treeAccuracy, double playoutAccuracy) {}

    @Override
    public String name() {
        return "policy";
    }

    @Override
    public boolean suits(Game game) {
        return game instanceof Go;
    }

    @Override
    public TrainingResult train(TrainingRun training) throws IOException {
        training.allowSettings("records", "sightings");
        var table = new FeatureTable(training.setting("sightings", DEFAULT_SIGHTINGS));
        List<RecordedGame> games = read(training);
        Collections.shuffle(games, new Random(training.seed()));
        int kept = games.size() / TEST_SHARE + 1;
        Path file = training.directory().resolve(training.game().id() + Policy.EXTENSION);
        int learnt = learn(games.subList(kept, games.size()), table, file, training);

        var weights = table.weights();
        byte[] bytes = Policy.write(weights);
        AtomicFiles.save(file, bytes);
        var policy = new Policy(bytes);
        var report = new Report(
                file.toString(),
                learnt,
                weights.size(),
                accuracy(policy, new TreeFeatures(), games.subList(0, kept)),
                accuracy(policy, new PlayoutFeatures(), games.subList(0, kept)));
        return new TrainingResult(report, summary(report));
    }

    private static List<RecordedGame> read(TrainingRun training) throws IOException {
        String folder = training.settings().get("records");
        if (folder == null) {
            throw new IllegalArgumentException(
                    "Go is learnt from records: name a folder of SGF files with --set records=DIR");
        }
        var games = new ArrayList<RecordedGame>();
        new RecordFolder(Path.of(folder))
                .forEach(training.game(), line -> games.add(new RecordedGame(line)), training.listener()::log);
        if (games.size() < 2) {
            throw new IllegalArgumentException(
                    folder + " has fewer than two games: one to learn from, and one to test on");
        }
        return games;
    }

    /** Goes through the games once, or until the time is up, and tells how many that was. */
    private static int learn(List<RecordedGame> games, FeatureTable table, Path file, TrainingRun training)
            throws IOException {
        var clock = new TrainingClock(training.time());
        var random = new SplittableRandom(training.seed());
        var tree = new SoftmaxLearner(new TreeFeatures(), table, random);
        var playouts = new SoftmaxLearner(new PlayoutFeatures(), table, random);
        training.listener().status("counting patterns");
        for (RecordedGame game : games) {
            game.forEachMove((board, move) -> {
                tree.sight(board, move);
                playouts.sight(board, move);
            });
        }
        training.listener().status("fitting weights");
        int done = 0;
        while (done < games.size() && clock.progress() < 1) {
            games.get(done).forEachMove(tree::learn);
            if (done % PLAYOUT_SHARE == 0) {
                games.get(done).forEachMove(playouts::learn);
            }
            if (++done % GAMES_BETWEEN_SAVES == 0) {
                AtomicFiles.save(file, Policy.write(table.weights()));
            }
            training.listener().progress(Math.max(clock.progress(), (double) done / games.size()));
        }
        return done;
    }

    private static double accuracy(Policy policy, MoveFeatures features, List<RecordedGame> games) {
        var hits = new DoubleSummaryStatistics();
        for (RecordedGame game : games) {
            game.forEachMove((board, move) -> hits.accept(favourite(policy, features, board) == move ? 1 : 0));
        }
        return hits.getAverage();
    }

    private static int favourite(Policy policy, MoveFeatures features, Board board) {
        Policy.Sum sum = policy.newSum();
        features.prepare(board);
        int best = Points.PASS;
        float highest = Float.NEGATIVE_INFINITY;
        for (int point : board.points()) {
            if (board.isCandidate(point)) {
                features.describe(board, point, sum);
                float weight = sum.take();
                if (weight > highest) {
                    highest = weight;
                    best = point;
                }
            }
        }
        return best;
    }

    private static String summary(Report report) {
        return String.format(
                Locale.ROOT,
                "Wrote %d weights from %d games to %s. In games that it has not seen, the tree's policy predicts %.1f%%"
                        + " of the moves and the playouts' %.1f%%",
                report.features(),
                report.games(),
                report.policy(),
                100 * report.treeAccuracy(),
                100 * report.playoutAccuracy());
    }
}
