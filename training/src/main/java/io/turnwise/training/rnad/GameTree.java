package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * A game small enough to be written out in full, so that a strategy can be judged exactly. A strategy is a row of
 * probabilities for each information set.
 */
public final class GameTree implements Environment {
    static final int CHANCE = 2;

    private static final int WIDTH = 63;

    private final Node root;
    private final List<InformationSet> sets;

    /**
     * @param mover 0, 1 or {@link #CHANCE}, whose branches are equally likely
     * @param set the mover's information set
     * @param payoff at a leaf, what the first player wins
     */
    record Node(int mover, int set, List<Node> branches, double payoff) {
        static Node leaf(double payoff) {
            return new Node(CHANCE, -1, List.of(), payoff);
        }

        static Node chance(List<Node> branches) {
            return new Node(CHANCE, -1, branches, 0);
        }
    }

    /** @param decision how a network is shown it */
    record InformationSet(Decision decision) {
        int moves() {
            return decision.moves().length;
        }
    }

    /** A node with the probability that all but its mover let it be reached. */
    record ReachedNode(Node node, double reach) {}

    GameTree(Node root, List<InformationSet> sets) {
        this.root = root;
        this.sets = List.copyOf(sets);
    }

    Node root() {
        return root;
    }

    List<InformationSet> sets() {
        return sets;
    }

    double[][] strategy(Function<InformationSet, double[]> probabilities) {
        return sets.stream().map(probabilities).toArray(double[][]::new);
    }

    /** What the two players together would gain by best responses: 0 exactly at an equilibrium. */
    public double nashConv(Policy policy) {
        return nashConv(strategy(set -> policy.probabilities(set.decision())));
    }

    double nashConv(double[][] strategy) {
        List<List<ReachedNode>> reachedNodes = reachedNodes(strategy);
        return new BestResponse(0, strategy, reachedNodes).value(root)
                + new BestResponse(1, strategy, reachedNodes).value(root);
    }

    /** The nodes of each information set. */
    List<List<ReachedNode>> reachedNodes(double[][] strategy) {
        List<List<ReachedNode>> reachedNodes =
                sets.stream().<List<ReachedNode>>map(set -> new ArrayList<>()).toList();
        collect(root, strategy, 1, 1, reachedNodes);
        return reachedNodes;
    }

    private static void collect(
            Node node, double[][] strategy, double first, double second, List<List<ReachedNode>> reachedNodes) {
        if (node.mover() != CHANCE) {
            reachedNodes.get(node.set()).add(new ReachedNode(node, node.mover() == 0 ? first : second));
        }
        for (int move = 0; move < node.branches().size(); move++) {
            double probability = probability(node, move, strategy);
            collect(
                    node.branches().get(move),
                    strategy,
                    node.mover() == 0 ? first : first * probability,
                    node.mover() == 1 ? second : second * probability,
                    reachedNodes);
        }
    }

    static double probability(Node node, int move, double[][] strategy) {
        return node.mover() == CHANCE ? 1.0 / node.branches().size() : strategy[node.set()][move];
    }

    @Override
    public Network network(RandomGenerator random) {
        int features = sets.stream()
                .flatMapToInt(set -> Arrays.stream(set.decision().situation()))
                .max()
                .orElse(0);
        int heads = sets.stream()
                .flatMapToInt(set -> Arrays.stream(set.decision().heads()))
                .max()
                .orElse(0);
        return ShallowNetwork.random(new ShallowNetwork.Shape(features + 1, heads + 1, WIDTH), random);
    }

    @Override
    public Episode begin(RandomGenerator random) {
        return new Episode() {
            private Node node = settle(root);

            private Node settle(Node reached) {
                boolean rolls = reached.mover() == CHANCE && !reached.branches().isEmpty();
                return rolls
                        ? settle(reached.branches()
                                .get(random.nextInt(reached.branches().size())))
                        : reached;
            }

            @Override
            public boolean isOver() {
                return node.branches().isEmpty();
            }

            @Override
            public double payoff() {
                return node.payoff();
            }

            @Override
            public int mover() {
                return node.mover();
            }

            @Override
            public Decision decision() {
                return sets.get(node.set()).decision();
            }

            @Override
            public void play(int move) {
                node = settle(node.branches().get(move));
            }
        };
    }
}
