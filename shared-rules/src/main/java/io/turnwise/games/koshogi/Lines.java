package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Geometry.CELLS;
import static io.turnwise.games.koshogi.Geometry.SIZE;

/**
 * Each side's pieces as a bitboard for every file, rank and diagonal, so that a slide or a shot finds what it meets
 * without walking there. An <em>axis</em> is one of the first four directions of {@link Geometry}. A cell's bit is its
 * rank on a file, and its file on the other axes.
 */
final class Lines {
    static final int AXES = 4;

    private static final int RANK_AXIS = 2;
    private static final int PER_AXIS = 2 * SIZE;

    /** For each cell and axis, {@code the index of first's bitboard << 5 | the cell's bit}. */
    private static final short[] PLACES = new short[CELLS * AXES];

    static {
        for (int cell = 0; cell < CELLS; cell++) {
            int file = cell % SIZE;
            int rank = cell / SIZE;
            int[] lines = {file, SIZE + file - rank, rank, file + rank};
            for (int axis = 0; axis < AXES; axis++) {
                PLACES[cell * AXES + axis] =
                        (short) ((2 * (axis * PER_AXIS + lines[axis])) << 5 | (axis == 0 ? rank : file));
            }
        }
    }

    private final int[] bitboards;

    Lines() {
        bitboards = new int[2 * AXES * PER_AXIS];
    }

    Lines(Lines original) {
        bitboards = original.bitboards.clone();
    }

    static int bit(int cell, int axis) {
        return PLACES[cell * AXES + axis] & 31;
    }

    void toggle(int cell, int side) {
        for (int axis = 0; axis < AXES; axis++) {
            int place = PLACES[cell * AXES + axis];
            bitboards[(place >> 5) + side] ^= 1 << place;
        }
    }

    /** The side's pieces on a rank, counted from 0. */
    int onRank(int rank, int side) {
        return bitboards[2 * (RANK_AXIS * PER_AXIS + rank) + side];
    }

    /** The side's pieces on a line through a cell, no farther from it than the range. */
    int within(int cell, int axis, int range, int side) {
        int place = PLACES[cell * AXES + axis];
        return bitboards[(place >> 5) + side] & window(place & 31, range);
    }

    /** Whether the side has a piece no more than so many files and ranks from a cell. */
    boolean isNear(int cell, int radius, int side) {
        int rank = bit(cell, 0);
        int files = 0;
        for (int other = Math.max(0, rank - radius); other <= Math.min(SIZE - 1, rank + radius); other++) {
            files |= onRank(other, side);
        }
        return (files & window(bit(cell, RANK_AXIS), radius)) != 0;
    }

    /** How many steps in a direction lead to the nearest piece; more than the board has if there is none. */
    int distanceToPiece(int cell, int direction) {
        int place = PLACES[cell * AXES + (direction & (AXES - 1))];
        long pieces = bitboards[place >> 5] | bitboards[(place >> 5) + 1];
        int bit = place & 31;
        return 1
                + (direction < AXES
                        ? Long.numberOfTrailingZeros(pieces >>> (bit + 1))
                        : Long.numberOfLeadingZeros(pieces << 1 << (Long.SIZE - 1 - bit)));
    }

    private static int window(int bit, int range) {
        return (int) (((2L << (2 * range)) - 1) << bit >>> range);
    }
}
