package io.turnwise.training.rnad;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/** Sampled, on-policy R-NaD: reward transformation, v-trace, the NeuRD update and the outer iteration. */
public final class RnadLearner {
    private static final double CLIP = 10_000;
    private static final double ADAM_DECAY = 0.999;
    private static final double ADAM_EPSILON = 1e-8;

    private final Environment environment;
    private final Hyperparameters hyperparameters;
    private final long seed;
    private final PolicyValueNetwork online;
    private final PolicyValueNetwork target;
    private final float[] gradient;
    private final float[] meanSquares;
    private PolicyValueNetwork regulariser;
    private PolicyValueNetwork formerRegulariser;
    private long steps;

    private record Move(int mover, Decision decision, int index, double probability) {}

    private record Trajectory(List<Move> moves, double payoff) {}

    /** The loss's gradients at one move. */
    @SuppressWarnings("ArrayRecordComponent")
    private record LossGradient(int mover, Decision decision, double[] logitGradients, double valueGradient) {}

    public RnadLearner(Environment environment, Hyperparameters hyperparameters, long seed) {
        this.environment = environment;
        this.hyperparameters = hyperparameters;
        this.seed = seed;
        online = PolicyValueNetwork.random(environment.shape(), new SplittableRandom(seed));
        target = online.copy();
        regulariser = online.copy();
        formerRegulariser = online.copy();
        gradient = new float[online.parameters.length];
        meanSquares = new float[online.parameters.length];
    }

    public long games() {
        return steps * hyperparameters.games();
    }

    /** The policy so far: the slow average of the live network. */
    public Policy policy() {
        return new Policy(target.copy());
    }

    /** Plays a batch of games and learns from it. The result does not depend on {@code parallel}. */
    public void step(boolean parallel) {
        double alpha = Math.min(1, 2.0 * (double) (steps % hyperparameters.steps()) / hyperparameters.steps());
        long[] seeds = new SplittableRandom(31 * seed + steps)
                .longs(hyperparameters.games())
                .toArray();
        LongStream games = parallel ? Arrays.stream(seeds).parallel() : Arrays.stream(seeds);
        List<LossGradient> losses = games.mapToObj(game -> losses(play(new SplittableRandom(game)), alpha))
                .flatMap(List::stream)
                .toList();
        var moves = new int[2];
        losses.forEach(loss -> moves[loss.mover()]++);
        for (LossGradient loss : losses) {
            double[] gradients = loss.logitGradients();
            Arrays.setAll(gradients, move -> gradients[move] / moves[loss.mover()]);
            online.backLogits(loss.decision(), gradients, gradient);
            online.backValue(loss.decision(), loss.valueGradient() / moves[loss.mover()], gradient);
        }
        adamStep();
        if (steps % hyperparameters.steps() == 0) {
            formerRegulariser = regulariser;
            regulariser = target.copy();
        }
    }

    private Trajectory play(RandomGenerator random) {
        var moves = new ArrayList<Move>();
        Environment.Episode episode = environment.begin(random);
        while (!episode.isOver()) {
            Decision decision = episode.decision();
            double[] probabilities = Softmax.probabilities(online.logits(decision));
            int index = Softmax.draw(probabilities, random);
            moves.add(new Move(episode.mover(), decision, index, probabilities[index]));
            episode.play(index);
        }
        return new Trajectory(moves, episode.payoff());
    }

    private List<LossGradient> losses(Trajectory game, double alpha) {
        var losses = new ArrayList<LossGradient>();
        List<VTrace> traces = List.of(new VTrace(hyperparameters.lambda()), new VTrace(hyperparameters.lambda()));
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Move move = game.moves().get(ply);
            double[] logits = online.logits(move.decision());
            double[] probabilities = Softmax.probabilities(logits);
            double[] penalties = penalties(move.decision(), logits, alpha);
            double klPenalty = dot(probabilities, penalties);
            // Always 1: a batch is played and learnt from with the same weights, so v-trace reduces to TD(λ).
            double importance = probabilities[move.index()] / move.probability();
            double reward = ply < game.moves().size() - 1 ? 0 : move.mover() == 0 ? game.payoff() : -game.payoff();

            traces.get(1 - move.mover()).opponentMoved(-reward, klPenalty, importance);
            VTrace.Estimate estimate =
                    traces.get(move.mover()).moved(reward, klPenalty, importance, target.value(move.decision()));

            // The value is common to all moves' returns, so it drops out of their advantages.
            var returns = new double[penalties.length];
            Arrays.setAll(returns, other -> -penalties[other]);
            returns[move.index()] += estimate.advantage() / move.probability();
            double valueGradient = 2 * (online.value(move.decision()) - estimate.target());
            losses.add(new LossGradient(
                    move.mover(), move.decision(), neurd(logits, probabilities, returns), valueGradient));
        }
        return losses;
    }

    /** The reward transformation: each move's share of the KL penalty, which goes to the opponent. */
    private double[] penalties(Decision decision, double[] logits, double alpha) {
        double[] penalties = Softmax.logs(logits);
        double[] present = Softmax.logs(regulariser.logits(decision));
        double[] former = alpha < 1 ? Softmax.logs(formerRegulariser.logits(decision)) : present;
        Arrays.setAll(
                penalties,
                move -> hyperparameters.eta() * (penalties[move] - alpha * present[move] - (1 - alpha) * former[move]));
        return penalties;
    }

    /** The NeuRD gradients: each advantage pushes straight on its centred logit, unless that is already far out. */
    private double[] neurd(double[] logits, double[] probabilities, double[] returns) {
        double expected = dot(probabilities, returns);
        double centre = mean(logits);
        var updates = new double[logits.length];
        for (int move = 0; move < logits.length; move++) {
            double advantage = Math.max(-CLIP, Math.min(CLIP, returns[move] - expected));
            updates[move] = Math.signum(advantage) * (logits[move] - centre) >= hyperparameters.beta() ? 0 : advantage;
        }
        double meanUpdate = mean(updates);
        Arrays.setAll(updates, move -> meanUpdate - updates[move]);
        return updates;
    }

    /** One step of Adam without momentum, which the target network follows from afar. */
    private void adamStep() {
        double rate = hyperparameters.rate() / (1 + hyperparameters.annealing() * (double) steps);
        double unbias = 1 / (1 - Math.pow(ADAM_DECAY, (double) ++steps));
        for (int i = 0; i < gradient.length; i++) {
            double derivative = Math.max(-CLIP, Math.min(CLIP, gradient[i]));
            meanSquares[i] = (float) (ADAM_DECAY * meanSquares[i] + (1 - ADAM_DECAY) * derivative * derivative);
            if (derivative != 0) {
                online.parameters[i] -=
                        (float) (rate * derivative / (Math.sqrt(meanSquares[i] * unbias) + ADAM_EPSILON));
            }
            target.parameters[i] +=
                    (float) (hyperparameters.targetRate() * (online.parameters[i] - target.parameters[i]));
            gradient[i] = 0;
        }
    }

    /** All that is needed to go on as if the training had never stopped. */
    public byte[] save() {
        ByteBuffer bytes = ByteBuffer.allocate(stateSize()).putLong(steps);
        FloatBuffer floats = bytes.asFloatBuffer();
        state().forEach(floats::put);
        return bytes.array();
    }

    /**
     * Goes on from what {@link #save} gave.
     *
     * @throws IllegalArgumentException if that was for a network of another size
     */
    public void restore(byte[] saved) {
        if (saved.length != stateSize()) {
            throw new IllegalArgumentException("the saved training is cut short, or is of another game");
        }
        ByteBuffer bytes = ByteBuffer.wrap(saved);
        steps = bytes.getLong();
        FloatBuffer floats = bytes.asFloatBuffer();
        state().forEach(floats::get);
    }

    private List<float[]> state() {
        return List.of(
                online.parameters,
                target.parameters,
                regulariser.parameters,
                formerRegulariser.parameters,
                meanSquares);
    }

    private int stateSize() {
        return Long.BYTES + Float.BYTES * state().size() * gradient.length;
    }

    private static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    private static double mean(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }
}
