package io.turnwise.bots.ismcts;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A move in an {@link InformationSetTree}. It is known by its text, since a packed move differs from sample to sample.
 */
final class Node {
    private static final double EXPLORATION = 0.5;

    final String move;
    final Map<String, Node> children = new HashMap<>(4);

    private int visits;
    private int availability;
    private double total;

    Node(String move) {
        this.move = move;
    }

    /** Counts one more descent in which the move was legal, and gives its upper confidence bound. */
    double countAvailable() {
        availability++;
        return mean() + EXPLORATION * Math.sqrt(StrictMath.log(availability) / visits);
    }

    /** Adds a playout's score for the seat that made this move. */
    void record(double score) {
        visits++;
        total += score;
    }

    int visits() {
        return visits;
    }

    double mean() {
        return total / visits;
    }

    /** The children, most trusted first. */
    List<Node> ranking() {
        return children.values().stream()
                .sorted(Comparator.comparingInt(Node::visits)
                        .thenComparingDouble(Node::mean)
                        .reversed()
                        .thenComparing(node -> node.move))
                .toList();
    }
}
