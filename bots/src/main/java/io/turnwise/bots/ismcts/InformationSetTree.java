package io.turnwise.bots.ismcts;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Single-observer information-set UCT (Cowling, Powley and Whitehouse, 2012). Every playout starts from a new
 * determinization of the hidden pieces, and descends one shared tree by the moves that are legal in it.
 */
final class InformationSetTree {
    /** About 30 MB. A full tree stops growing, and its statistics go on improving. */
    private static final int MAX_NODES = 200_000;

    private static final int MAX_DEPTH = 64;

    /** Random play says little about a long game's end, so a playout is cut here and judged by the pieces left. */
    private static final int PLAYOUT_PLIES = 40;

    private final Observation observation;
    private final HiddenGame.Sampler sampler;
    private final RandomGenerator random;
    private final int cells;
    private final Node root = new Node("");
    private final Node[] path = new Node[MAX_DEPTH];
    private final MoveList moves = new MoveList();
    private int nodes;
    private int depth;
    private long playouts;

    InformationSetTree(Observation observation, RandomGenerator random) {
        this.observation = observation;
        this.random = random;
        sampler = observation.game().sampler(observation);
        cells = observation.game().description().cells().size();
    }

    void grow(long limit, Deadline deadline) {
        for (; playouts < limit && !deadline.hasPassed(); playouts++) {
            Position position = sampler.sample(random);
            int leadBefore = lead(position);
            int length = descend(position);
            double score = playOut(position, leadBefore);
            for (int ply = 0; ply < length; ply++) {
                path[ply].record(ply % 2 == 0 ? score : 1 - score);
            }
            depth = Math.max(depth, length);
        }
    }

    long playouts() {
        return playouts;
    }

    int depth() {
        return depth;
    }

    /** The best moves; a legal one without an opinion if there was no time for any playout. */
    List<Appraisal> appraisals(int lines) {
        if (root.children.isEmpty()) {
            List<String> legal = observation.legalMoves();
            return List.of(new Appraisal(legal.get(random.nextInt(legal.size())), 0.5, null, List.of()));
        }
        return root.ranking().stream()
                .limit(lines)
                .sorted(Comparator.comparingDouble(node -> -node.mean()))
                .map(node -> new Appraisal(node.move, node.mean(), null, List.of()))
                .toList();
    }

    /** Follows the tree until it has added a node, and tells how much of {@link #path} it filled. */
    private int descend(Position position) {
        Node node = root;
        for (int ply = 0; ply < MAX_DEPTH; ply++) {
            position.legalMoves(moves);
            Node best = null;
            long bestMove = Position.NO_MOVE;
            double bestBound = Double.NEGATIVE_INFINITY;
            long untriedMove = Position.NO_MOVE;
            int untried = 0;
            for (int i = 0; i < moves.size(); i++) {
                Node child = node.children.get(position.moveText(moves.get(i)));
                if (child == null) {
                    untriedMove = random.nextInt(++untried) == 0 ? moves.get(i) : untriedMove;
                    continue;
                }
                double bound = child.countAvailable();
                if (bound > bestBound) {
                    best = child;
                    bestMove = moves.get(i);
                    bestBound = bound;
                }
            }
            if (untried > 0 && nodes < MAX_NODES) {
                nodes++;
                path[ply] = new Node(position.moveText(untriedMove));
                node.children.put(path[ply].move, path[ply]);
                position.make(untriedMove);
                return ply + 1;
            }
            if (best == null) {
                return ply;
            }
            position.make(bestMove);
            path[ply] = best;
            node = best;
        }
        return MAX_DEPTH;
    }

    /** The observer's score after random moves. */
    private double playOut(Position position, int leadBefore) {
        for (int ply = 0; ply < PLAYOUT_PLIES; ply++) {
            position.legalMoves(moves);
            if (moves.isEmpty()) {
                break;
            }
            position.make(moves.get(random.nextInt(moves.size())));
        }
        Result result = position.result();
        if (result != null) {
            return result.score(observation.seat());
        }
        int gain = lead(position) - leadBefore;
        return 0.5 + 0.4 * gain / (2 + Math.abs(gain));
    }

    /** How many more pieces the observer has on the board than the opponent. */
    private int lead(Position position) {
        int lead = 0;
        for (int cell = 0; cell < cells; cell++) {
            int piece = position.pieceAt(cell);
            if (piece != Pieces.NONE) {
                lead += Pieces.owner(piece) == observation.seat() ? 1 : -1;
            }
        }
        return lead;
    }
}
