package io.turnwise.bots.tablebase;

import static io.turnwise.games.morris.Variant.MIN_TOKENS;

import io.turnwise.games.morris.Points;
import io.turnwise.rules.Game;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Numbers the positions with empty hands and few tokens. They are grouped by how many tokens each side has, then by
 * the mover's pattern up to symmetry, then by the rank of the other side's among the points that are left.
 */
public final class TableIndex {

    private static final int[][] BINOMIALS = new int[Points.COUNT + 1][Points.COUNT + 1];

    static {
        for (int n = 0; n <= Points.COUNT; n++) {
            BINOMIALS[0][n] = 1;
            for (int k = 1; k <= n; k++) {
                BINOMIALS[k][n] = BINOMIALS[k - 1][n - 1] + BINOMIALS[k][n - 1];
            }
        }
    }

    private final BoardSymmetries board;

    /** By count of tokens: one set of each pattern. */
    private final int[][] patterns;

    /** By count of tokens and rank of a set: {@code pattern << 16 |} a bit for each symmetry that takes it there. */
    private final int[][] classes;

    private final int[][] starts;
    private final int size;

    public TableIndex(Game game, int maxTokens) {
        board = new BoardSymmetries(game);
        int most = maxTokens - MIN_TOKENS;
        patterns = new int[most + 1][];
        classes = new int[most + 1][];
        for (int count = MIN_TOKENS; count <= most; count++) {
            classify(count);
        }
        starts = new int[most + 1][most + 1];
        int next = 0;
        for (int movers = MIN_TOKENS; movers <= most; movers++) {
            for (int others = MIN_TOKENS; movers + others <= maxTokens; others++) {
                starts[movers][others] = next;
                next += patterns[movers].length * BINOMIALS[others][Points.COUNT - movers];
            }
        }
        size = next;
    }

    /** Sets come in rising order, so the first of a pattern is the one that all its images lead back to. */
    private void classify(int count) {
        classes[count] = new int[BINOMIALS[count][Points.COUNT]];
        var inverses = new int[board.symmetries()];
        Arrays.setAll(inverses, this::inverse);
        IntStream.Builder found = IntStream.builder();
        int pattern = 0;
        for (int set = (1 << count) - 1, rank = 0; set < 1 << Points.COUNT; set = nextSet(set), rank++) {
            if (classes[count][rank] == 0) {
                for (int symmetry = 0; symmetry < inverses.length; symmetry++) {
                    classes[count][rank(board.image(symmetry, set), 0)] |= pattern << 16 | 1 << inverses[symmetry];
                }
                found.add(set);
                pattern++;
            }
        }
        patterns[count] = found.build().toArray();
    }

    private int inverse(int symmetry) {
        // No symmetry but the identity keeps both a corner and the point beside it in place.
        int corner = 1;
        int beside = Integer.lowestOneBit(Points.neighbours(corner));
        int inverse = 0;
        while (board.image(inverse, board.image(symmetry, corner)) != corner
                || board.image(inverse, board.image(symmetry, beside)) != beside) {
            inverse++;
        }
        return inverse;
    }

    public int size() {
        return size;
    }

    public int of(int movers, int others) {
        return of(movers, others, Integer.numberOfTrailingZeros(symmetries(movers)));
    }

    /** The symmetries that lead to a number, a bit for each. A symmetric pattern has several, and several numbers. */
    public int symmetries(int movers) {
        return classes[Integer.bitCount(movers)][rank(movers, 0)] & 0xFFFF;
    }

    public int of(int movers, int others, int symmetry) {
        int moverCount = Integer.bitCount(movers);
        int otherCount = Integer.bitCount(others);
        int pattern = classes[moverCount][rank(movers, 0)] >>> 16;
        return starts[moverCount][otherCount]
                + pattern * BINOMIALS[otherCount][Points.COUNT - moverCount]
                + rank(board.image(symmetry, others), patterns[moverCount][pattern]);
    }

    /** Takes a numbered position. */
    public interface Visitor {
        void visit(int number, int movers, int others);
    }

    /** Visits the positions with these counts of tokens whose numbers pass a test. */
    public void forEach(int moverCount, int otherCount, IntPredicate wanted, Visitor visitor) {
        int number = starts[moverCount][otherCount];
        var packed = new int[BINOMIALS[otherCount][Points.COUNT - moverCount]];
        Arrays.setAll(packed, i -> i == 0 ? (1 << otherCount) - 1 : nextSet(packed[i - 1]));
        for (int movers : patterns[moverCount]) {
            for (int others : packed) {
                if (wanted.test(number)) {
                    visitor.visit(number, movers, spread(others, movers));
                }
                number++;
            }
        }
    }

    /** A set's place among those of its size, in rising order, when the skipped points are left out. */
    private static int rank(int set, int skipped) {
        int rank = 0;
        for (int k = 1; set != 0; k++, set &= set - 1) {
            int point = Integer.numberOfTrailingZeros(set);
            rank += BINOMIALS[k][point - Integer.bitCount(skipped & ((1 << point) - 1))];
        }
        return rank;
    }

    /** Opens a gap in a set at each skipped point. */
    private static int spread(int set, int skipped) {
        for (; skipped != 0; skipped &= skipped - 1) {
            set += set & -Integer.lowestOneBit(skipped);
        }
        return set;
    }

    /** The next greater set of the same size. */
    private static int nextSet(int set) {
        int carried = set + Integer.lowestOneBit(set);
        return carried | (set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set));
    }
}
