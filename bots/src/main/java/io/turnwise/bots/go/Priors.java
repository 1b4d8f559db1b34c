package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.PASS;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** Makes the nodes of the tree: ranks a position's moves by the policy, and keeps the best. It is not thread-safe. */
final class Priors {
    /** Bounds the size of a node. Widening seldom gets further. */
    private static final int MAX_MOVES = 48;

    /** The share of its prior that a move keeps on a point whose owner is certain. */
    private static final float CERTAIN_POINT = 0.5f;

    /** How far a pass ranks below the best move. */
    private static final float PASS_PENALTY = 4;

    /** Turns a log prior into a bias. The larger the board, the less playouts can tell, and the more the policy counts. */
    private static final float BIAS_PER_LINE = 0.0006f;

    /** Logits are sorted as whole numbers, in steps of one over this. */
    private static final float RESOLUTION = 256;

    private final TreeFeatures features = new TreeFeatures();
    private final Policy.Sum sum;
    private final float bias;
    private final float[] urgencies = new float[Points.LIMIT];
    private final int[] ranking = new int[Points.LIMIT];

    Priors(Policy policy, Board root, Ownership ownership) {
        sum = policy.newSum();
        bias = BIAS_PER_LINE * root.size();
        for (int point : root.points()) {
            float certainty = ownership.certainty(point);
            urgencies[point] = (float) StrictMath.log(1 - (1 - CERTAIN_POINT) * certainty * certainty);
        }
    }

    Node expand(Board board, float expected) {
        int count = rank(board, move -> move == PASS || board.isCandidate(move), move -> 0);
        return node(board.toMove(), Math.min(count, MAX_MOVES), expected);
    }

    /**
     * A node that keeps all its moves.
     *
     * @param allowed holds for at least one move, and only for candidates and the pass
     * @param bonus is added to each stone's logit
     */
    Node root(Board board, IntPredicate allowed, IntToDoubleFunction bonus) {
        return node(board.toMove(), rank(board, allowed, bonus), 0.5f);
    }

    /** Fills the ranking, and tells with how many moves. */
    private int rank(Board board, IntPredicate allowed, IntToDoubleFunction bonus) {
        features.prepare(board);
        int count = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int point : board.points()) {
            if (allowed.test(point)) {
                features.describe(board, point, sum);
                double logit = sum.take() + urgencies[point] + bonus.applyAsDouble(point);
                highest = Math.max(highest, logit);
                ranking[count++] = entry(point, logit);
            }
        }
        if (allowed.test(PASS)) {
            ranking[count] = entry(PASS, count == 0 ? 0 : highest - PASS_PENALTY);
            count++;
        }
        Arrays.sort(ranking, 0, count);
        return count;
    }

    /** Sorts the highest logit first. */
    private static int entry(int move, double logit) {
        return (int) (-logit * RESOLUTION) << Points.BITS | move;
    }

    private Node node(int mover, int count, float expected) {
        var moves = new short[count];
        var biases = new float[count];
        var priors = new float[count];
        float total = 0;
        for (int i = 0; i < count; i++) {
            moves[i] = (short) (ranking[i] & Points.MASK);
            float logPrior = ((ranking[0] >> Points.BITS) - (ranking[i] >> Points.BITS)) / RESOLUTION;
            priors[i] = (float) StrictMath.exp(logPrior);
            biases[i] = bias * logPrior;
            total += priors[i];
        }
        for (int i = 0; i < count; i++) {
            priors[i] /= total;
        }
        return new Node(mover, moves, biases, priors, expected);
    }
}
