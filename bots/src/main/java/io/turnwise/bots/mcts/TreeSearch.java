package io.turnwise.bots.mcts;

import static io.turnwise.bots.mcts.Tree.DRAWN;
import static io.turnwise.bots.mcts.Tree.ROOT;
import static io.turnwise.bots.mcts.Tree.UNPROVEN;
import static java.util.Objects.requireNonNull;

import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.common.SearchResult.Variation;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** One run of UCT. A node is a path and not a position, so the draws by repetition in it are exact. */
final class TreeSearch {
    private static final int LONGEST_CONTINUATION = 12;

    private final Position position;
    private final History history;
    private final SplittableRandom random;
    private final Tree tree = new Tree();
    private final MoveList legal = new MoveList();
    private final MoveList played = new MoveList();
    private long movesMade;
    private int depth;

    TreeSearch(Position position, History history, long seed) {
        this.position = position;
        this.history = history;
        random = new SplittableRandom(seed);
        expand(ROOT);
    }

    long movesMade() {
        return movesMade;
    }

    /** Whether more search could not change the answer. One winning move settles a single line, but not several. */
    boolean isSolved(int lines) {
        return tree.proof(ROOT) != UNPROVEN
                && (lines == 1 || Arrays.stream(tree.children(ROOT)).allMatch(child -> tree.proof(child) != UNPROVEN));
    }

    /** Walks down the tree, plays on at random, and records the result on the way back. */
    void simulate() {
        tree.record(ROOT, 2 - visitChild(ROOT, 1));
    }

    /** The half-points that the side to move at a node gets from one simulation. */
    private int visitChild(int node, int ply) {
        depth = Math.max(depth, ply);
        int child = tree.select(node);
        Seat mover = position.toMove();
        make(tree.move(child));
        if (tree.visits(child) == 0) {
            Result result = history.result(position);
            if (result != null) {
                tree.prove(child, result.winner() == null ? DRAWN : result.winner() == mover ? 1 : -1);
            }
        } else if (tree.isLeaf(child) && tree.proof(child) == UNPROVEN) {
            expand(child);
        }
        int halfPoints;
        if (tree.proof(child) != UNPROVEN) {
            halfPoints = (int) (2 * tree.score(child));
        } else {
            halfPoints = tree.isLeaf(child) ? playOut(mover) : 2 - visitChild(child, ply + 1);
        }
        history.unmake(position, tree.move(child));
        tree.record(child, halfPoints);
        if (tree.proof(child) != UNPROVEN) {
            tree.solve(node);
        }
        return halfPoints;
    }

    private void expand(int node) {
        position.legalMoves(legal);
        for (int i = legal.size() - 1; i > 0; i--) {
            legal.swap(i, random.nextInt(i + 1));
        }
        tree.expand(node, legal);
    }

    private int playOut(Seat seat) {
        played.clear();
        position.legalMoves(legal);
        while (!legal.isEmpty() && history.draw() == null) {
            long move = legal.get(random.nextInt(legal.size()));
            played.add(move);
            make(move);
            position.legalMoves(legal);
        }
        Result result = requireNonNull(history.result(position));
        for (int i = played.size() - 1; i >= 0; i--) {
            history.unmake(position, played.get(i));
        }
        return (int) (2 * result.score(seat));
    }

    private void make(long move) {
        history.make(position, move);
        movesMade++;
    }

    SearchResult result(int lines) {
        return new SearchResult(
                ranked(ROOT).stream().limit(lines).map(this::variation).toList(), movesMade, depth);
    }

    private List<Integer> ranked(int node) {
        return Arrays.stream(tree.children(node))
                .boxed()
                .sorted(Comparator.comparingDouble(this::rank).reversed())
                .toList();
    }

    /** Quick wins, then the lower confidence bound of the score, then slow losses. */
    private double rank(int node) {
        int proof = tree.proof(node);
        if (proof == UNPROVEN) {
            return tree.score(node) - 1 / Math.sqrt(tree.visits(node) + 1);
        }
        return proof == DRAWN ? 0.5 : 2 * Integer.signum(proof) + 1.0 / proof;
    }

    private Variation variation(int first) {
        Position walker = position.copy();
        var moves = new ArrayList<String>();
        for (int node = first; ; node = ranked(node).get(0)) {
            moves.add(walker.moveText(tree.move(node)));
            walker.make(tree.move(node));
            if (tree.isLeaf(node) || moves.size() > LONGEST_CONTINUATION) {
                break;
            }
        }
        int proof = tree.proof(first);
        return new Variation(moves, tree.score(first), proof == UNPROVEN || proof == DRAWN ? null : proof);
    }
}
