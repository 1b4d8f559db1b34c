package io.turnwise.training.nnue;

import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Learns a game's evaluation in rounds. In each, the present network plays itself while the model is fitted to the
 * latest positions. The result depends on the seed, and not on the number of threads.
 */
final class NnueLearner {
    /** The last learning rate, as a share of the first. */
    private static final double LAST_RATE = 0.01;

    /** The first games teach so little that full steps would silence most neurons, and a silent one learns no more. */
    private static final double WARM_UP_ROUNDS = 8;

    // Labels lean on the games' results at first, and on the searches' scores as those come to mean something.
    private static final double LAMBDA_ROUNDS = 30;

    private final Game game;
    private final Features features;
    private final Tablebase tablebase;
    private final Schedule schedule;
    private final Model model;
    private final LearnerSettings settings;
    private final long seed;
    private final ReplayBuffer replayBuffer = new ReplayBuffer();
    private final @Nullable Network teacher;
    private int rounds;

    NnueLearner(Game game, Features features, LearnerSettings settings, long seed) {
        this.game = game;
        this.features = features;
        this.settings = settings;
        this.seed = seed;
        tablebase = Tablebase.of(game);
        tablebase.load(Long.MAX_VALUE);
        schedule = Schedule.of(features);
        teacher = settings.teacherPercent() == 0
                ? null
                : Network.trained(game)
                        .orElseThrow(() -> new IllegalArgumentException(game.id() + " has no weights to teach with"));
        model = new Model(features, settings.width(), seed);
        if (features.isByRegion()) {
            // From random weights, a large game's first games would be too long and too few to teach anything.
            model.startFrom(Mobility.relativeValues(game, seed));
        }
    }

    int rounds() {
        return rounds;
    }

    Schedule schedule() {
        return schedule;
    }

    Network network() {
        return model.toNetwork();
    }

    /**
     * Plays and learns for one round.
     *
     * @param progress how much of the whole training is done, from 0 to 1; searches deepen and steps shrink with it
     */
    void round(double progress, Executor threads) {
        var random = new SplittableRandom(new SplittableRandom(seed).nextLong() + rounds);
        Network network = teacher != null && 100 * progress < settings.teacherPercent() ? teacher : network();
        int moveNodes = (int) (settings.nodes() * (1 + progress) / 2);
        double ignorance = teacher != null ? 0 : StrictMath.exp(-rounds / LAMBDA_ROUNDS);
        double lambda = schedule.lastLambda() + (schedule.firstLambda() - schedule.lastLambda()) * ignorance;
        // Large steps leave noise in the network, which plays the worse for it, so they shrink early.
        double decay = LAST_RATE + (1 - LAST_RATE) * (1 - progress) * (1 - progress);
        double rate = schedule.rate() * decay * Math.min(1, rounds / WARM_UP_ROUNDS);
        SplittableRandom draws = random.split();
        CompletableFuture<Void> fitting = CompletableFuture.runAsync(() -> fit(rate, draws), threads);
        var playing = new ArrayList<CompletableFuture<List<Sample>>>();
        for (int task = 0; task < schedule.tasks(); task++) {
            long taskSeed = random.nextLong();
            playing.add(CompletableFuture.supplyAsync(
                    () -> new SelfPlay(game, network, tablebase, moveNodes, lambda, taskSeed).play(schedule), threads));
        }
        fitting.join();
        rounds++;

        // The earliest games were played worst, so only the later ones are remembered.
        replayBuffer.add(
                playing.stream().flatMap(task -> task.join().stream()).toList(),
                Math.min(settings.replay(), (2 + (long) (rounds * rememberedShare())) * schedule.roundPlies()));
    }

    /** Of the plies played. About a third of them are not quiet, and leave no sample. */
    private double rememberedShare() {
        return teacher != null ? 0.6 : 1 / 3.0;
    }

    private void fit(double rate, SplittableRandom random) {
        if (!replayBuffer.samples().isEmpty()) {
            model.fit(replayBuffer.samples(), schedule.reuse() * schedule.roundPlies() / Model.BATCH, rate, random);
        }
    }

    /** The present network's mean score in quick games against the same search when it only counts pieces. */
    double scoreAgainstBaseline(Executor threads) {
        Network network = network();
        List<CompletableFuture<Double>> scores = IntStream.range(0, schedule.baselinePairs())
                .mapToObj(
                        pair -> CompletableFuture.supplyAsync(() -> BaselineMatch.score(game, network, pair), threads))
                .toList();
        return scores.stream().mapToDouble(CompletableFuture::join).average().orElseThrow();
    }

    /** Writes all that is needed to go on. The remembered positions go into a directory. */
    void write(DataOutput out, Path replay) throws IOException {
        replayBuffer.save(replay);
        out.writeInt(rounds);
        model.write(out);
    }

    /** Goes on from what a learner of the same game and width wrote. One that had one view saved no positions. */
    void read(DataInput in, Path replay, boolean oneView) throws IOException {
        rounds = in.readInt();
        if (oneView) {
            model.readOneView(in);
        } else {
            model.read(in);
        }
        replayBuffer.read(replay, features, rounds);
    }
}
