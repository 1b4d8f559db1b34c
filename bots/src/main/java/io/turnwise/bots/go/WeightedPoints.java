package io.turnwise.bots.go;

import java.util.Arrays;

/**
 * A weight for each point and colour, with totals by block, so that a change is immediate and a draw is two short
 * scans. A pair of weights is one {@code long}, with Black's in its lower half, and so both are added at once.
 */
final class WeightedPoints {
    private static final int BLOCK_SHIFT = 4;

    private final long[] pairs = new long[Points.LIMIT];
    private final long[] blocks = new long[(Points.LIMIT >> BLOCK_SHIFT) + 1];
    private long totals;

    static long pair(int black, int white) {
        return (long) white << Integer.SIZE | black;
    }

    private static int half(long pair, int color) {
        return (int) (pair >>> (Integer.SIZE * (color - Board.BLACK)));
    }

    void clear() {
        Arrays.fill(pairs, 0);
        Arrays.fill(blocks, 0);
        totals = 0;
    }

    int get(int point, int color) {
        return half(pairs[point], color);
    }

    int total(int color) {
        return half(totals, color);
    }

    void set(int point, long pair) {
        long change = pair - pairs[point];
        pairs[point] = pair;
        blocks[point >> BLOCK_SHIFT] += change;
        totals += change;
    }

    /** The point at which a colour's weights, added in order, pass a number that is below their total. */
    int find(int color, int sum) {
        int left = sum;
        int block = 0;
        while (left >= half(blocks[block], color)) {
            left -= half(blocks[block++], color);
        }
        int point = block << BLOCK_SHIFT;
        while (left >= half(pairs[point], color)) {
            left -= half(pairs[point++], color);
        }
        return point;
    }
}
