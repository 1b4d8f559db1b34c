package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.bots.barrage.PieceNetwork;
import io.turnwise.bots.common.Softmax;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A trained way to choose, without search. */
public final class Policy {
    private final Network network;

    Policy(Network network) {
        this.network = network;
    }

    /** Reads what {@link #toBytes()} wrote, if that was for a network of this environment's size. */
    static Optional<Policy> fromBytes(Environment environment, byte[] bytes) {
        Network network = environment.network(new SplittableRandom(0));
        if (bytes.length != Matrices.bytes(network.parameters())) {
            return Optional.empty();
        }
        Matrices.read(network.parameters(), ByteBuffer.wrap(bytes).asFloatBuffer());
        return Optional.of(new Policy(network));
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Matrices.bytes(network.parameters()));
        Matrices.write(network.parameters(), bytes.asFloatBuffer());
        return bytes.array();
    }

    /** The network as Barrage's bot reads it, if it is of that sort. */
    Optional<PieceNetwork> forBot() {
        return network instanceof TrainablePieceNetwork trainable ? Optional.of(trainable.network()) : Optional.empty();
    }

    public double[] probabilities(Decision decision) {
        return Softmax.probabilities(network.forward(decision).logits());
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
                        episode.mover() == game % 2
                                ? choose(decision, random)
                                : random.nextInt(decision.moves().length));
            }
            total += (1 + Math.signum(game % 2 == 0 ? episode.payoff() : -episode.payoff())) / 2;
        }
        return total / games;
    }
}
