package io.turnwise.bots.go;

/**
 * A set of liberties packed in a {@code long}: their count, the sum of their points, and the sum of the squares. Sets
 * are added and subtracted as numbers, and one of one or two liberties gives its points back without a search.
 */
final class Liberties {
    private static final int SUM_SHIFT = 10;
    private static final int SQUARES_SHIFT = 30;

    private Liberties() {}

    static long of(int point) {
        return 1 | (long) point << SUM_SHIFT | ((long) point * point) << SQUARES_SHIFT;
    }

    static int count(long liberties) {
        return (int) liberties & ((1 << SUM_SHIFT) - 1);
    }

    /** The point of a set of one. */
    static int sum(long liberties) {
        return ((int) liberties & ((1 << SQUARES_SHIFT) - 1)) >>> SUM_SHIFT;
    }

    /** The higher point of a set of two. */
    static int higher(long liberties) {
        int sum = sum(liberties);
        return (sum + (int) Math.sqrt(2 * (int) (liberties >>> SQUARES_SHIFT) - sum * sum)) / 2;
    }
}
