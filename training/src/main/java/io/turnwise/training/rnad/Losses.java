package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.bots.common.Softmax;
import java.util.Arrays;
import java.util.List;

/**
 * The gradients of one learning step.
 *
 * @param alpha the share of the regulariser in the penalty; the former one has the rest
 * @param moveCounts by player, the moves in the batch, over which its losses are averaged
 */
@SuppressWarnings("ArrayRecordComponent")
record Losses(
        Hyperparameters hyperparameters,
        Network online,
        Network target,
        Network regulariser,
        Network formerRegulariser,
        double alpha,
        int[] moveCounts) {

    /** Adds those of R-NaD: the reward transformation, v-trace and NeuRD. */
    void addRnad(Trajectory game, float[][] gradient) {
        List<VTrace> traces = traces();
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Trajectory.Move move = game.moves().get(ply);
            Network.Pass pass = online.forward(move.decision());
            double[] logits = pass.logits();
            double[] probabilities = Softmax.probabilities(logits);
            double[] penalties = penalties(move.decision(), logits);
            double klPenalty = dot(probabilities, penalties);
            // Always 1: a batch is played and learnt from with the same weights, so v-trace reduces to TD(λ).
            double importance = probabilities[move.index()] / move.probability();

            traces.get(1 - move.mover()).opponentMoved(-game.reward(ply), klPenalty, importance);
            VTrace.Estimate estimate = traces.get(move.mover())
                    .moved(game.reward(ply), klPenalty, importance, target.value(move.decision()));

            // The value is common to all moves' returns, so it drops out of their advantages.
            var returns = new double[penalties.length];
            Arrays.setAll(returns, other -> -penalties[other]);
            returns[move.index()] += estimate.advantage() / move.probability();
            backward(pass, move, neurd(logits, probabilities, returns), estimate, gradient);
        }
    }

    /** Adds those of imitation: the cross-entropy with the teacher's moves, and TD(λ) for the value. */
    void addImitation(Trajectory game, float[][] gradient) {
        List<VTrace> traces = traces();
        for (int ply = game.moves().size() - 1; ply >= 0; ply--) {
            Trajectory.Move move = game.moves().get(ply);
            Network.Pass pass = online.forward(move.decision());
            double[] errors = Softmax.probabilities(pass.logits());
            errors[move.index()]--;
            traces.get(1 - move.mover()).opponentMoved(-game.reward(ply), 0, 1);
            backward(
                    pass, move, errors, traces.get(move.mover()).moved(game.reward(ply), 0, 1, pass.value()), gradient);
        }
    }

    private List<VTrace> traces() {
        return List.of(new VTrace(hyperparameters.lambda()), new VTrace(hyperparameters.lambda()));
    }

    private void backward(
            Network.Pass pass, Trajectory.Move move, double[] errors, VTrace.Estimate estimate, float[][] gradient) {
        int count = moveCounts[move.mover()];
        Arrays.setAll(errors, i -> errors[i] / count);
        pass.backward(errors, 2 * (pass.value() - estimate.target()) / count, gradient);
    }

    /** The reward transformation: each move's share of the KL penalty, which goes to the opponent. */
    private double[] penalties(Decision decision, double[] logits) {
        double[] penalties = Softmax.logs(logits);
        double[] present = Softmax.logs(regulariser.forward(decision).logits());
        double[] former =
                alpha < 1 ? Softmax.logs(formerRegulariser.forward(decision).logits()) : present;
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
            double damping =
                    probabilities[move] < hyperparameters.rarity() ? probabilities[move] / hyperparameters.rarity() : 1;
            double advantage = Math.max(-Adam.CLIP, Math.min(Adam.CLIP, damping * (returns[move] - expected)));
            updates[move] = Math.signum(advantage) * (logits[move] - centre) >= hyperparameters.beta() ? 0 : advantage;
        }
        double meanUpdate = mean(updates);
        Arrays.setAll(updates, move -> meanUpdate - updates[move]);
        return updates;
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
