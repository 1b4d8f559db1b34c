package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Rows;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sampled, on-policy R-NaD: its four networks, its steps and its outer iteration. */
public final class RnadLearner {
    private static final double IMITATION_RATE = 0.003;

    private final Environment environment;
    private final Hyperparameters hyperparameters;
    private final long seed;
    private final Network online;
    private final Network target;
    private final Adam adam;

    /** One for each shard of a batch. */
    private final List<float[][]> gradients;

    private Network regulariser;
    private Network formerRegulariser;
    private long steps;

    public RnadLearner(Environment environment, Hyperparameters hyperparameters, long seed) {
        this.environment = environment;
        this.hyperparameters = hyperparameters;
        this.seed = seed;
        online = environment.network(new SplittableRandom(seed));
        target = online.copy();
        regulariser = online.copy();
        formerRegulariser = online.copy();
        adam = new Adam(online.parameters());
        gradients = Stream.generate(() -> Matrices.zerosLike(online.parameters()))
                .limit(hyperparameters.shards())
                .toList();
    }

    public long games() {
        return steps * hyperparameters.games();
    }

    /** The policy so far: the slow average of the live network. */
    public Policy policy() {
        return new Policy(target.copy());
    }

    double scoreAgainstRandom(int games) {
        return policy().scoreAgainstRandom(environment, games, games());
    }

    /** Plays a batch of games and learns from it. The result does not depend on {@code parallel}. */
    public void step(boolean parallel) {
        List<Trajectory> games = play(random -> Trajectory.play(environment, online, random), parallel);
        double rate = hyperparameters.rate() / (1 + hyperparameters.annealing() * (double) steps);
        learn(games, losses(games)::addRnad, rate, parallel);
        if (steps % hyperparameters.steps() == 0) {
            formerRegulariser = regulariser;
            regulariser = target.copy();
        }
    }

    /**
     * Learns from a batch of the environment's teacher's games. R-NaD then sets out from the result, and is regularised
     * towards it.
     */
    public void imitate(boolean parallel) {
        List<Trajectory> games = play(random -> Trajectory.taught(environment, online, random), parallel);
        learn(games, losses(games)::addImitation, IMITATION_RATE, parallel);
        regulariser = target.copy();
        formerRegulariser = target.copy();
    }

    private List<Trajectory> play(Function<RandomGenerator, Trajectory> game, boolean parallel) {
        long[] seeds = new SplittableRandom(31 * seed + steps)
                .longs(hyperparameters.games())
                .toArray();
        return range(seeds.length, parallel)
                .mapToObj(i -> game.apply(new SplittableRandom(seeds[i])))
                .toList();
    }

    private Losses losses(List<Trajectory> games) {
        double alpha = Math.min(1, 2.0 * (double) (steps % hyperparameters.steps()) / hyperparameters.steps());
        var moveCounts = new int[2];
        games.forEach(game -> game.moves().forEach(move -> moveCounts[move.mover()]++));
        return new Losses(hyperparameters, online, target, regulariser, formerRegulariser, alpha, moveCounts);
    }

    /** One step of the live network, which the target network follows from afar. */
    private void learn(List<Trajectory> games, BiConsumer<Trajectory, float[][]> loss, double rate, boolean parallel) {
        range(gradients.size(), parallel).forEach(shard -> {
            for (int game = shard; game < games.size(); game += gradients.size()) {
                loss.accept(games.get(game), gradients.get(shard));
            }
        });
        float[][] total = gradients.get(0);
        for (float[][] shard : gradients.subList(1, gradients.size())) {
            for (int row = 0; row < total.length; row++) {
                Rows.add(total[row], shard[row]);
                Arrays.fill(shard[row], 0);
            }
        }
        adam.step(total, rate, ++steps);
        for (int row = 0; row < total.length; row++) {
            float[] live = online.parameters()[row];
            float[] average = target.parameters()[row];
            for (int i = 0; i < live.length; i++) {
                average[i] += (float) (hyperparameters.targetRate() * (live[i] - average[i]));
            }
        }
    }

    private static IntStream range(int size, boolean parallel) {
        return parallel ? IntStream.range(0, size).parallel() : IntStream.range(0, size);
    }

    /** All that is needed to go on as if the training had never stopped. */
    public byte[] save() {
        ByteBuffer bytes = ByteBuffer.allocate(stateSize()).putLong(steps);
        FloatBuffer floats = bytes.asFloatBuffer();
        state().forEach(rows -> Matrices.write(rows, floats));
        return bytes.array();
    }

    /** Goes on from what {@link #save} gave, and tells whether that was for a network of this size. */
    public boolean restore(byte[] saved) {
        if (saved.length != stateSize()) {
            return false;
        }
        ByteBuffer bytes = ByteBuffer.wrap(saved);
        steps = bytes.getLong();
        FloatBuffer floats = bytes.asFloatBuffer();
        state().forEach(rows -> Matrices.read(rows, floats));
        return true;
    }

    private List<float[][]> state() {
        return List.of(
                online.parameters(),
                target.parameters(),
                regulariser.parameters(),
                formerRegulariser.parameters(),
                adam.meanSquares);
    }

    private int stateSize() {
        return Long.BYTES + state().size() * Matrices.bytes(online.parameters());
    }
}
