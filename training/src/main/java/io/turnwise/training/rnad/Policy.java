package io.turnwise.training.rnad;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A trained way to choose, without search. */
public final class Policy {
    private final PolicyValueNetwork net;

    Policy(PolicyValueNetwork net) {
        this.net = net;
    }

    /**
     * Reads what {@link #toBytes()} wrote.
     *
     * @throws IllegalArgumentException if it was trained for a network of another size
     */
    public static Policy fromBytes(Environment environment, byte[] bytes) {
        var net = new PolicyValueNetwork(environment.shape());
        if (bytes.length != Float.BYTES * net.parameters.length) {
            throw new IllegalArgumentException("this is not an R-NaD policy for this game");
        }
        ByteBuffer.wrap(bytes).asFloatBuffer().get(net.parameters);
        return new Policy(net);
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * net.parameters.length);
        bytes.asFloatBuffer().put(net.parameters);
        return bytes.array();
    }

    public double[] probabilities(Decision decision) {
        return Softmax.probabilities(net.logits(decision));
    }

    /** The index of a move for match play. */
    public int choose(Decision decision, RandomGenerator random) {
        return Softmax.draw(Softmax.discretised(probabilities(decision)), random);
    }

    /** The mean score against uniformly random moves, with the seats alternating. */
    public double scoreAgainstRandom(Environment environment, int games, long seed) {
        var random = new SplittableRandom(seed);
        double total = 0;
        for (int game = 0; game < games; game++) {
            Environment.Episode episode = environment.begin(random);
            while (!episode.isOver()) {
                Decision decision = episode.decision();
                episode.play(
                        episode.mover() == game % 2 ? choose(decision, random) : random.nextInt(decision.moves.length));
            }
            total += (1 + Math.signum(game % 2 == 0 ? episode.payoff() : -episode.payoff())) / 2;
        }
        return total / games;
    }
}
