package io.turnwise.games.stratego;

import static io.turnwise.games.stratego.Variant.FILES;

import io.turnwise.rules.Grid;

/**
 * A board with its lakes. A set of squares is two {@code long}s: the low half holds ranks 1 to 5 and the high half the
 * rest.
 */
public final class Field {
    // The directions.
    public static final int DOWN = 0;
    public static final int UP = 1;
    public static final int LEFT = 2;
    public static final int RIGHT = 3;

    static final int HALF = 50;

    static final Field FULL = new Field(10);
    static final Field SHORT = new Field(8);

    private static final long FILE_A = 1L | 1L << 10 | 1L << 20 | 1L << 30 | 1L << 40;
    private static final long FILE_J = FILE_A << 9;

    public final Grid grid;

    private final long[] land = new long[2];
    private final int[] steps;

    private Field(int ranks) {
        grid = new Grid(FILES, ranks);
        steps = new int[4 * grid.size()];
        int[] right = {0, 0, -1, 1};
        int[] up = {-1, 1, 0, 0};
        for (int square = 0; square < grid.size(); square++) {
            if (!isLake(square)) {
                land[square / HALF] |= 1L << (square % HALF);
            }
            for (int direction = 0; direction < 4; direction++) {
                int next = grid.step(square, right[direction], up[direction]);
                steps[4 * square + direction] = next == Grid.NO_SQUARE || isLake(next) ? Grid.NO_SQUARE : next;
            }
        }
    }

    public boolean isLake(int square) {
        int beyondMiddle = square / FILES - grid.ranks() / 2;
        return (beyondMiddle == -1 || beyondMiddle == 0) && square % FILES % 4 >= 2;
    }

    /** The next square in a direction, or {@link Grid#NO_SQUARE} at an edge or a lake. */
    public int step(int square, int direction) {
        return steps[4 * square + direction];
    }

    /** The direction that leads from one square to another, if any does. */
    static int direction(int from, int to) {
        if (from / FILES == to / FILES) {
            return to < from ? LEFT : RIGHT;
        }
        return to < from ? DOWN : UP;
    }

    static boolean adjacent(int first, int second) {
        int gap = Math.abs(first - second);
        return gap == FILES || (gap == 1 && first / FILES == second / FILES);
    }

    /** Whether any of the movers stands beside land that no friend holds. */
    boolean anyStep(long moversLow, long moversHigh, long friendsLow, long friendsHigh) {
        long low = spread(moversLow) | moversHigh << (HALF - FILES);
        long high = spread(moversHigh) | moversLow >>> (HALF - FILES);
        return ((low & land[0] & ~friendsLow) | (high & land[1] & ~friendsHigh)) != 0;
    }

    private static long spread(long half) {
        return (half & ~FILE_J) << 1 | (half & ~FILE_A) >>> 1 | half << FILES | half >>> FILES;
    }
}
