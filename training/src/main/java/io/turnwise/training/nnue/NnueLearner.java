package io.turnwise.training.nnue;

import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;

/**
 * Learns a game's evaluation in rounds. In each, the present network plays itself while the model is fitted to the
 * latest positions. The result depends on the seed, and not on the number of threads.
 */
public final class NnueLearner {
    private static final int REPLAY_CAPACITY = 1_000_000;
    private static final int REUSE = 8;
    private static final double FIRST_RATE = 0.006;
    private static final double LAST_RATE = FIRST_RATE / 50;

    /** The first games teach so little that full steps would silence most neurons, and a silent one learns no more. */
    private static final double WARM_UP_ROUNDS = 8;

    // Labels lean on the games' results at first, and on the searches' scores as those come to mean something.
    private static final double LAMBDA_ROUNDS = 30;

    private final Game game;
    private final Tablebase tablebase;
    private final Schedule schedule;
    private final Model model;
    private final int nodes;
    private final long seed;
    private final List<Sample> replayBuffer = new ArrayList<>();
    private int rounds;

    /**
     * @param width how many neurons the network has
     * @param nodes how many nodes a move of self-play searches by the end; it starts with half as many
     */
    public NnueLearner(Game game, int width, int nodes, long seed) {
        this(game, new Features(game), width, nodes, seed);
    }

    NnueLearner(Game game, Features features, int width, int nodes, long seed) {
        if (width < Network.LANES || width > 1024 || width % Network.LANES != 0) {
            throw new IllegalArgumentException("a width is a multiple of 4 from 4 to 1024, not " + width);
        }
        if (nodes < 1) {
            throw new IllegalArgumentException("self-play needs at least one node a move, not " + nodes);
        }
        this.game = game;
        this.nodes = nodes;
        this.seed = seed;
        tablebase = Tablebase.of(game);
        tablebase.load(Long.MAX_VALUE);
        schedule = Schedule.of(features);
        model = new Model(features, width, seed);
        if (features.isByRegion()) {
            // From random weights, a large game's first games would be too long and too few to teach anything.
            model.startFrom(Mobility.relativeValues(game, seed));
        }
    }

    public int rounds() {
        return rounds;
    }

    Schedule schedule() {
        return schedule;
    }

    public Network network() {
        return model.toNetwork();
    }

    /**
     * Plays and learns for one round.
     *
     * @param progress how much of the whole training is done, from 0 to 1; searches deepen and steps shrink with it
     */
    public void round(double progress, Executor threads) {
        var random = new SplittableRandom(new SplittableRandom(seed).nextLong() + rounds);
        Network network = network();
        int moveNodes = (int) (nodes * (1 + progress) / 2);
        double lambda = schedule.lastLambda()
                + (schedule.firstLambda() - schedule.lastLambda()) * StrictMath.exp(-rounds / LAMBDA_ROUNDS);
        double rate = (FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress) * Math.min(1, rounds / WARM_UP_ROUNDS);
        SplittableRandom draws = random.split();
        CompletableFuture<Void> fitting = CompletableFuture.runAsync(() -> fit(rate, draws), threads);
        var playing = new ArrayList<CompletableFuture<List<Sample>>>();
        for (int task = 0; task < schedule.tasks(); task++) {
            long taskSeed = random.nextLong();
            playing.add(CompletableFuture.supplyAsync(
                    () -> new SelfPlay(game, network, tablebase, moveNodes, lambda, taskSeed).play(schedule), threads));
        }
        fitting.join();
        playing.forEach(samples -> replayBuffer.addAll(samples.join()));
        rounds++;

        // The earliest games were played worst, so the memory starts short.
        int capacity = (int) Math.min(REPLAY_CAPACITY, (2 + rounds / 3L) * schedule.roundPlies());
        replayBuffer.subList(0, Math.max(0, replayBuffer.size() - capacity)).clear();
    }

    private void fit(double rate, SplittableRandom random) {
        if (!replayBuffer.isEmpty()) {
            model.fit(replayBuffer, REUSE * schedule.roundPlies() / Model.BATCH, rate, random);
        }
    }

    /** The present network's mean score in quick games against the same search when it only counts pieces. */
    public double scoreAgainstBaseline(Executor threads) {
        Network network = network();
        List<CompletableFuture<Double>> scores = IntStream.range(0, schedule.baselinePairs())
                .mapToObj(
                        pair -> CompletableFuture.supplyAsync(() -> BaselineMatch.score(game, network, pair), threads))
                .toList();
        return scores.stream().mapToDouble(CompletableFuture::join).average().orElseThrow();
    }

    /** Writes all that is needed to go on, but for the remembered positions, which are soon played anew. */
    public void write(DataOutput out) throws IOException {
        out.writeInt(rounds);
        model.write(out);
    }

    /** Goes on from what a learner of the same game and width wrote. */
    public void read(DataInput in) throws IOException {
        rounds = in.readInt();
        model.read(in);
    }
}
