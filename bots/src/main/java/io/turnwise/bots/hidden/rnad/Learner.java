package io.turnwise.bots.hidden.rnad;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;

/** Sampled R-NaD over a {@link Net}: reward transformation, v-trace, the NeuRD update and the outer iteration. */
public final class Learner {
    private static final double CLIP = 10_000;
    private static final double ADAM_DECAY = 0.999;
    private static final double ADAM_EPSILON = 1e-8;

    private final Environment environment;
    private final Recipe recipe;
    private final long seed;
    private final Net live;
    private final Net target;
    private final float[] gradient;
    private final float[] meanSquares;
    private Net regulariser;
    private Net formerRegulariser;
    private long steps;

    private record Move(int mover, Decision decision, int index, double chance) {}

    private record Playing(List<Move> moves, double payoff) {}

    /** The loss's slopes at one move. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Lesson(int mover, Decision decision, double[] logitSlopes, double valueSlope) {}

    public Learner(Environment environment, Recipe recipe, long seed) {
        this.environment = environment;
        this.recipe = recipe;
        this.seed = seed;
        live = Net.random(environment.shape(), new SplittableRandom(seed));
        target = live.copy();
        regulariser = live.copy();
        formerRegulariser = live.copy();
        gradient = new float[live.parameters.length];
        meanSquares = new float[live.parameters.length];
    }

    public long games() {
        return steps * recipe.games();
    }

    /** The policy so far: the slow average of the live network. */
    public Policy policy() {
        return new Policy(target.copy());
    }

    /** Plays a batch of games and learns from it. The result does not depend on {@code parallel}. */
    public void step(boolean parallel) {
        double alpha = Math.min(1, 2.0 * (double) (steps % recipe.steps()) / recipe.steps());
        long[] seeds =
                new SplittableRandom(31 * seed + steps).longs(recipe.games()).toArray();
        LongStream games = parallel ? Arrays.stream(seeds).parallel() : Arrays.stream(seeds);
        List<Lesson> lessons = games.mapToObj(game -> lessons(play(new SplittableRandom(game)), alpha))
                .flatMap(List::stream)
                .toList();
        var moves = new int[2];
        lessons.forEach(lesson -> moves[lesson.mover()]++);
        for (Lesson lesson : lessons) {
            double[] slopes = lesson.logitSlopes();
            Arrays.setAll(slopes, move -> slopes[move] / moves[lesson.mover()]);
            live.backLogits(lesson.decision(), slopes, gradient);
            live.backValue(lesson.decision(), lesson.valueSlope() / moves[lesson.mover()], gradient);
        }
        descend();
        if (steps % recipe.steps() == 0) {
            formerRegulariser = regulariser;
            regulariser = target.copy();
        }
    }

    private Playing play(RandomGenerator random) {
        var moves = new ArrayList<Move>();
        Environment.Episode episode = environment.begin(random);
        while (!episode.isOver()) {
            Decision decision = episode.decision();
            double[] chances = Softmax.chances(live.logits(decision));
            int index = Softmax.draw(chances, random);
            moves.add(new Move(episode.mover(), decision, index, chances[index]));
            episode.play(index);
        }
        return new Playing(moves, episode.payoff());
    }

    private List<Lesson> lessons(Playing game, double alpha) {
        var lessons = new ArrayList<Lesson>();
        List<VTrace> traces = List.of(new VTrace(recipe.lambda()), new VTrace(recipe.lambda()));
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Move move = game.moves().get(ply);
            double[] logits = live.logits(move.decision());
            double[] chances = Softmax.chances(logits);
            double[] costs = costs(move.decision(), logits, alpha);
            double payment = dot(chances, costs);
            double importance = chances[move.index()] / move.chance();
            double reward = ply < game.moves().size() - 1 ? 0 : move.mover() == 0 ? game.payoff() : -game.payoff();

            traces.get(1 - move.mover()).opponentMoved(-reward, payment, importance);
            VTrace.Estimate estimate =
                    traces.get(move.mover()).moved(reward, payment, importance, target.value(move.decision()));

            // The value is common to all moves' returns, so it drops out of their advantages.
            var returns = new double[costs.length];
            Arrays.setAll(returns, other -> -costs[other]);
            returns[move.index()] += estimate.surprise() / move.chance();
            double valueSlope = 2 * (live.value(move.decision()) - estimate.target());
            lessons.add(new Lesson(move.mover(), move.decision(), neurd(logits, chances, returns), valueSlope));
        }
        return lessons;
    }

    /** The reward transformation: what the mover would pay the opponent for each move. */
    private double[] costs(Decision decision, double[] logits, double alpha) {
        double[] costs = Softmax.logs(logits);
        double[] present = Softmax.logs(regulariser.logits(decision));
        double[] former = alpha < 1 ? Softmax.logs(formerRegulariser.logits(decision)) : present;
        Arrays.setAll(costs, move -> recipe.eta() * (costs[move] - alpha * present[move] - (1 - alpha) * former[move]));
        return costs;
    }

    /** The NeuRD slopes: each advantage pushes straight on its centred logit, unless that is already far out. */
    private double[] neurd(double[] logits, double[] chances, double[] returns) {
        double expected = dot(chances, returns);
        double centre = mean(logits);
        var pushes = new double[logits.length];
        for (int move = 0; move < logits.length; move++) {
            double advantage = Math.max(-CLIP, Math.min(CLIP, returns[move] - expected));
            pushes[move] = Math.signum(advantage) * (logits[move] - centre) >= recipe.beta() ? 0 : advantage;
        }
        double meanPush = mean(pushes);
        Arrays.setAll(pushes, move -> meanPush - pushes[move]);
        return pushes;
    }

    /** One step of Adam without momentum, which the target network follows from afar. */
    private void descend() {
        double rate = recipe.rate() / (1 + recipe.annealing() * (double) steps);
        double unbias = 1 / (1 - Math.pow(ADAM_DECAY, (double) ++steps));
        for (int i = 0; i < gradient.length; i++) {
            double slope = Math.max(-CLIP, Math.min(CLIP, gradient[i]));
            meanSquares[i] = (float) (ADAM_DECAY * meanSquares[i] + (1 - ADAM_DECAY) * slope * slope);
            if (slope != 0) {
                live.parameters[i] -= (float) (rate * slope / (Math.sqrt(meanSquares[i] * unbias) + ADAM_EPSILON));
            }
            target.parameters[i] += (float) (recipe.targetRate() * (live.parameters[i] - target.parameters[i]));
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
                live.parameters, target.parameters, regulariser.parameters, formerRegulariser.parameters, meanSquares);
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
