package io.turnwise.training.rnad;

import io.turnwise.bots.common.Softmax;
import io.turnwise.training.rnad.GameTree.Node;
import io.turnwise.training.rnad.GameTree.ReachedNode;
import java.util.Arrays;
import java.util.List;

/** R-NaD without sampling or a network: a logit for each move of a {@link GameTree}, and exact returns. */
public final class TabularLearner {
    private static final double ETA = 0.2;

    private final GameTree tree;
    private final double[][] logits;
    private double[][] regulariser;

    /** Starts from uniform play. */
    public TabularLearner(GameTree tree) {
        this(tree, tree.strategy(set -> new double[set.moves()]));
    }

    TabularLearner(GameTree tree, double[][] logits) {
        this.tree = tree;
        this.logits = logits;
        regulariser = strategy();
    }

    double[][] strategy() {
        return Arrays.stream(logits).map(Softmax::probabilities).toArray(double[][]::new);
    }

    public double nashConv() {
        return tree.nashConv(strategy());
    }

    /** Follows the dynamics of the transformed game at all sets at once, then makes the result the regulariser. */
    public void iterate(int steps, double rate) {
        for (int step = 0; step < steps; step++) {
            double[][] strategy = strategy();
            List<List<ReachedNode>> reachedNodes = tree.reachedNodes(strategy);
            for (int set = 0; set < logits.length; set++) {
                updateLogits(set, reachedNodes.get(set), strategy, rate);
            }
        }
        regulariser = strategy();
    }

    private void updateLogits(int set, List<ReachedNode> reachedNodes, double[][] strategy, double rate) {
        double reach = reachedNodes.stream().mapToDouble(ReachedNode::reach).sum();
        var returns = new double[logits[set].length];
        double expected = 0;
        for (int move = 0; move < returns.length; move++) {
            for (ReachedNode reached : reachedNodes) {
                returns[move] += sign(reached.node()) * reached.reach() / reach * after(reached.node(), move, strategy);
            }
            expected += strategy[set][move] * returns[move];
        }
        for (int move = 0; move < returns.length; move++) {
            logits[set][move] += rate * (returns[move] - expected);
        }
    }

    /** The first player's transformed return from a move, its own penalty included. */
    private double after(Node node, int move, double[][] strategy) {
        Node next = node.branches().get(move);
        double value = next.payoff();
        for (int reply = 0; reply < next.branches().size(); reply++) {
            value += GameTree.probability(next, reply, strategy) * after(next, reply, strategy);
        }
        if (node.mover() == GameTree.CHANCE) {
            return value;
        }
        return value - sign(node) * ETA * Math.log(strategy[node.set()][move] / regulariser[node.set()][move]);
    }

    private static int sign(Node node) {
        return node.mover() == 0 ? 1 : -1;
    }
}
