package io.turnwise.bots.mcts;

import io.turnwise.rules.MoveList;
import java.util.Arrays;

/**
 * A search tree in parallel arrays, which grow to 28 MB at most. A node stands for a move, its figures are from the
 * side that makes the move, and its children are consecutive.
 */
final class Tree {
    static final int ROOT = 0;

    // A proof is one of these, or the plies to the end counting the node's own move: positive to win, negative to lose.
    static final int UNPROVEN = 0;
    static final int DRAWN = Integer.MIN_VALUE;

    private static final int MAX_NODES = 1 << 20;
    private static final double EXPLORATION = 0.7;

    private long[] moves = new long[256];
    private int[] firstChildren = new int[256];
    private int[] childCounts = new int[256];
    private int[] visits = new int[256];
    private int[] halfPoints = new int[256];
    private int[] proofs = new int[256];
    private int size = 1;

    long move(int node) {
        return moves[node];
    }

    int visits(int node) {
        return visits[node];
    }

    int proof(int node) {
        return proofs[node];
    }

    boolean isLeaf(int node) {
        return childCounts[node] == 0;
    }

    int[] children(int node) {
        var children = new int[childCounts[node]];
        Arrays.setAll(children, i -> firstChildren[node] + i);
        return children;
    }

    /** The expected result, from 0 to 1. */
    double score(int node) {
        if (proofs[node] != UNPROVEN) {
            return proofs[node] == DRAWN ? 0.5 : proofs[node] > 0 ? 1 : 0;
        }
        return visits[node] == 0 ? 0.5 : halfPoints[node] / (2.0 * visits[node]);
    }

    /** Gives a leaf its children, unless the tree is full. */
    void expand(int node, MoveList legal) {
        int needed = size + legal.size();
        if (needed > MAX_NODES) {
            return;
        }
        if (needed > moves.length) {
            grow(Math.min(MAX_NODES, 2 * Integer.highestOneBit(needed)));
        }
        firstChildren[node] = size;
        childCounts[node] = legal.size();
        for (int i = 0; i < legal.size(); i++) {
            moves[size++] = legal.get(i);
        }
    }

    /** The child to try next: an untried one, else the highest upper confidence bound. Decided ones come last. */
    int select(int node) {
        double reach = EXPLORATION * Math.sqrt(StrictMath.log(visits[node] + 1));
        int best = firstChildren[node];
        double bestBound = -1;
        for (int child = best, end = best + childCounts[node]; child < end; child++) {
            if (visits[child] == 0) {
                return child;
            }
            boolean decided = proofs[child] != UNPROVEN && proofs[child] != DRAWN;
            double bound = decided ? -1 : score(child) + reach / Math.sqrt(visits[child]);
            if (bound > bestBound) {
                bestBound = bound;
                best = child;
            }
        }
        return best;
    }

    void record(int node, int halfPointsWon) {
        visits[node]++;
        halfPoints[node] += halfPointsWon;
    }

    void prove(int node, int proof) {
        proofs[node] = proof;
    }

    /**
     * MCTS-Solver: proves a node if its children allow: lost if one of them wins, else settled once all of them are.
     */
    void solve(int node) {
        int quickestWin = Integer.MAX_VALUE;
        int slowestLoss = 0;
        boolean open = false;
        boolean drawn = false;
        for (int child = firstChildren[node], end = child + childCounts[node]; child < end; child++) {
            int proof = proofs[child];
            if (proof == UNPROVEN) {
                open = true;
            } else if (proof == DRAWN) {
                drawn = true;
            } else if (proof > 0) {
                quickestWin = Math.min(quickestWin, proof);
            } else {
                slowestLoss = Math.max(slowestLoss, -proof);
            }
        }
        if (quickestWin != Integer.MAX_VALUE) {
            proofs[node] = -(quickestWin + 1);
        } else if (!open) {
            proofs[node] = drawn ? DRAWN : slowestLoss + 1;
        }
    }

    private void grow(int capacity) {
        moves = Arrays.copyOf(moves, capacity);
        firstChildren = Arrays.copyOf(firstChildren, capacity);
        childCounts = Arrays.copyOf(childCounts, capacity);
        visits = Arrays.copyOf(visits, capacity);
        halfPoints = Arrays.copyOf(halfPoints, capacity);
        proofs = Arrays.copyOf(proofs, capacity);
    }
}
