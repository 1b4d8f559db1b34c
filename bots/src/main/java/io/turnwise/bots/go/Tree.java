package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.PASS;

import java.util.ArrayList;
import java.util.List;

/** The search tree, which grows by one playout at a time. It is not thread-safe. */
final class Tree {
    /** A node costs a third of a playout, so a move gets one only after this many visits. */
    private static final int VISITS_TO_EXPAND = 2;

    /** Those visits double with every so many nodes, of 1.6 KB each. So a million playouts take under 32 MB. */
    private static final int NODES_TO_DOUBLE = 2500;

    private static final int MAX_DEPTH = 64;

    private final Board start;
    private final Node root;
    private final Priors priors;
    private final Playout playout;
    private final Reward reward;
    private final Board board;
    private final byte[] firstPlayers = new byte[Points.LIMIT];

    /** For each move of the root, the mover's leads in points, added up. */
    private final double[] margins;

    private int nodes = 1;
    private int playouts;
    private int depth;

    Tree(Board start, Node root, Priors priors, Playout playout, Reward reward) {
        this.start = start;
        this.root = root;
        this.priors = priors;
        this.playout = playout;
        this.reward = reward;
        board = new Board(start);
        margins = new double[root.size()];
    }

    int playouts() {
        return playouts;
    }

    /** The most plies that have been played within the tree. */
    int depth() {
        return depth;
    }

    double meanMargin(int index) {
        return margins[index] / Math.max(1, root.visits(index));
    }

    /** Runs one playout through a move of the root. */
    void visit(int index) {
        board.copyFrom(start);
        margins[index] += Ownership.sign(start.toMove()) * descend(root, index, 1, 0);
        playouts++;
    }

    /** Gives the margin of the playout. */
    private float descend(Node node, int index, int plies, int leadInPasses) {
        int move = node.move(index);
        int lead = leadInPasses + (move == PASS ? Ownership.sign(board.toMove()) : 0);
        boolean stops = plies == MAX_DEPTH || (plies > 1 && move == PASS && board.lastMove() == PASS);
        board.play(move);
        Node child = node.child(index);
        if (child == null && !stops && node.visits(index) >= (long) VISITS_TO_EXPAND << (nodes / NODES_TO_DOUBLE)) {
            child = priors.expand(board, 1 - node.mean(index));
            node.setChild(index, child);
            nodes++;
        }
        float margin;
        if (child == null) {
            playout.run(board, firstPlayers);
            margin = reward.margin(board, lead);
            depth = Math.max(depth, plies);
        } else {
            margin = descend(child, child.select(), plies + 1, lead);
        }
        node.update(index, reward.forBlack(margin), firstPlayers);
        return margin;
    }

    /** The moves that are expected after one of the root's, as far as two passes. */
    List<Integer> continuation(int index, boolean afterPass) {
        List<Integer> moves = new ArrayList<>();
        int last = root.move(index);
        boolean stopped = afterPass && last == PASS;
        for (Node node = root.child(index); node != null && !stopped; node = node.child(node.mostVisited())) {
            int move = node.move(node.mostVisited());
            moves.add(move);
            stopped = move == PASS && last == PASS;
            last = move;
        }
        return moves;
    }
}
