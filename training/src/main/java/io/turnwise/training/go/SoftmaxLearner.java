package io.turnwise.training.go;

import io.turnwise.bots.go.Board;
import io.turnwise.bots.go.MoveFeatures;
import io.turnwise.bots.go.Points;
import java.util.SplittableRandom;

/** Fits one policy by raising the chance of each move that was played against a sample of the others. */
final class SoftmaxLearner {
    /** Moves this near the last one are the likeliest rivals, and are always in the sample. */
    private static final int NEAR = 5;

    /** Of the other moves one in this many is, and stands for them all. */
    private static final int FAR_SHARE = 10;

    private static final int MAX_MOVES = 19 * 19;
    private static final int MAX_FEATURES_OF_MOVE = 128;

    private final MoveFeatures features;
    private final FeatureTable table;
    private final SplittableRandom random;

    // The sample: the slots of all its features in a row, and for each move where its own end.
    private final int[] slots = new int[MAX_MOVES * MAX_FEATURES_OF_MOVE];
    private final int[] ends = new int[MAX_MOVES];
    private final double[] odds = new double[MAX_MOVES];
    private int slotCount;
    private int moveCount;
    private double totalOdds;

    private final MoveFeatures.Sink collector = this::collect;

    SoftmaxLearner(MoveFeatures features, FeatureTable table, SplittableRandom random) {
        this.features = features;
        this.table = table;
        this.random = random;
    }

    void sight(Board board, int played) {
        features.prepare(board);
        features.describe(board, played, table::sight);
    }

    void learn(Board board, int played) {
        features.prepare(board);
        slotCount = 0;
        moveCount = 0;
        totalOdds = 0;
        addToSample(board, played);
        for (int point : board.points()) {
            if (point != played
                    && (isNear(board, point) || random.nextInt(FAR_SHARE) == 0)
                    && board.isCandidate(point)) {
                addToSample(board, point);
            }
        }
        for (int move = 0, slot = 0; move < moveCount; move++) {
            float gradient = (float) ((move == 0 ? 1 : 0) - odds[move] / totalOdds);
            for (; slot < ends[move]; slot++) {
                table.ascend(slots[slot], gradient);
            }
        }
    }

    private void addToSample(Board board, int point) {
        int start = slotCount;
        features.describe(board, point, collector);
        double sum = 0;
        for (int slot = start; slot < slotCount; slot++) {
            sum += table.weight(slots[slot]);
        }
        odds[moveCount] = StrictMath.exp(sum) * (isNear(board, point) ? 1 : FAR_SHARE);
        totalOdds += odds[moveCount];
        ends[moveCount++] = slotCount;
    }

    private boolean collect(int key) {
        int slot = table.slot(key);
        if (slot != FeatureTable.ABSENT) {
            slots[slotCount++] = slot;
        }
        return slot != FeatureTable.ABSENT;
    }

    private static boolean isNear(Board board, int point) {
        return Points.distanceBetween(point, board.lastMove()) <= NEAR;
    }
}
