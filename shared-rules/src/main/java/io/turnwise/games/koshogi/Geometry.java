package io.turnwise.games.koshogi;

import io.turnwise.rules.Grid;

/**
 * The board and the ways across it. A <em>direction</em> is one of 24 offsets: eight steps, clockwise from straight up,
 * then the eight jumps of two cells, then the eight knight's leaps.
 */
final class Geometry {
    static final int SIZE = 19;
    static final int CELLS = SIZE * SIZE;
    static final Grid GRID = new Grid(SIZE, SIZE);
    static final int OFF_BOARD = Grid.NO_SQUARE;

    /** How many directions there are of each sort, and so also the first jump. */
    static final int COMPASS = 8;

    static final int FIRST_KNIGHT_LEAP = 2 * COMPASS;

    private static final int ZONE_RANKS = 6;
    private static final int[] RIGHT = {0, 1, 1, 1, 0, -1, -1, -1, 0, 2, 2, 2, 0, -2, -2, -2, -1, 1, 2, 2, 1, -1, -2, -2
    };
    private static final int[] UP = {1, 1, 0, -1, -1, -1, 0, 1, 2, 2, 0, -2, -2, -2, 0, 2, 2, 2, 1, -1, -2, -2, -1, 1};
    private static final int DIRECTIONS = RIGHT.length;
    private static final short[] NEXT = new short[CELLS * DIRECTIONS];
    private static final byte[] ROOM = new byte[CELLS * DIRECTIONS];

    static {
        for (int i = 0; i < NEXT.length; i++) {
            NEXT[i] = (short) GRID.step(i / DIRECTIONS, RIGHT[i % DIRECTIONS], UP[i % DIRECTIONS]);
        }
        for (int i = 0; i < ROOM.length; i++) {
            for (int cell = NEXT[i]; cell != OFF_BOARD; cell = next(cell, i % DIRECTIONS)) {
                ROOM[i]++;
            }
        }
    }

    private Geometry() {}

    /** The cell one offset away, or {@link #OFF_BOARD}. */
    static int next(int cell, int direction) {
        return NEXT[cell * DIRECTIONS + direction];
    }

    /** How many times the offset fits between a cell and the edge. */
    static int room(int cell, int direction) {
        return ROOM[cell * DIRECTIONS + direction];
    }

    /** What the offset adds to the number of a cell. */
    static int stride(int direction) {
        return RIGHT[direction] + SIZE * UP[direction];
    }

    static int opposite(int direction) {
        return direction ^ (COMPASS / 2);
    }

    /** The other knight's leap whose two-cell part points the same way. */
    static int twinLeap(int leap) {
        return leap ^ 1;
    }

    /** How many steps in a direction, jumps or leaps lead from one cell to another; 0 if none do. */
    static int distance(int from, int to, int direction) {
        int count = 1;
        for (int cell = next(from, direction); cell != OFF_BOARD; cell = next(cell, direction), count++) {
            if (cell == to) {
                return count;
            }
        }
        return 0;
    }

    /** How many steps along ranks and files lie between two cells. */
    static int stepsBetween(int from, int to) {
        return Math.abs(from % SIZE - to % SIZE) + Math.abs(from / SIZE - to / SIZE);
    }

    /** Whether a cell is among the six ranks farthest from the seat with this ordinal. */
    static boolean isInZone(int cell, int side) {
        return side == 0 ? cell >= CELLS - ZONE_RANKS * SIZE : cell < ZONE_RANKS * SIZE;
    }
}
