package io.turnwise.training.rnad;

import io.turnwise.training.rnad.GameTree.Node;
import io.turnwise.training.rnad.GameTree.ReachedNode;
import java.util.Arrays;
import java.util.List;

/** One player's best answer to the other's strategy in a {@link GameTree}. */
final class BestResponse {
    private static final int UNDECIDED = -1;

    private final int player;
    private final double[][] strategy;
    private final List<List<ReachedNode>> reachedNodes;
    private final int[] choices;

    BestResponse(int player, double[][] strategy, List<List<ReachedNode>> reachedNodes) {
        this.player = player;
        this.strategy = strategy;
        this.reachedNodes = reachedNodes;
        choices = new int[strategy.length];
        Arrays.fill(choices, UNDECIDED);
    }

    /** What the player can expect from a node. */
    double value(Node node) {
        if (node.mover() == player) {
            return value(node.branches().get(choice(node.set())));
        }
        double value = player == 0 ? node.payoff() : -node.payoff();
        for (int move = 0; move < node.branches().size(); move++) {
            value += GameTree.probability(node, move, strategy)
                    * value(node.branches().get(move));
        }
        return value;
    }

    private int choice(int set) {
        if (choices[set] == UNDECIDED) {
            double best = Double.NEGATIVE_INFINITY;
            for (int move = 0; move < strategy[set].length; move++) {
                double total = 0;
                for (ReachedNode reached : reachedNodes.get(set)) {
                    total += reached.reach() * value(reached.node().branches().get(move));
                }
                if (total > best) {
                    best = total;
                    choices[set] = move;
                }
            }
        }
        return choices[set];
    }
}
