package io.turnwise.games.jungle;

import static io.turnwise.games.jungle.Jungle.GRID;

import io.turnwise.rules.Grid;
import java.util.stream.Stream;

/** The board's features, as bitboards of 63 bits. */
final class Terrain {
    static final long BOARD = -1L >>> 1;
    static final long FILE_A = squares("a1 a2 a3 a4 a5 a6 a7 a8 a9");
    static final long FILE_G = FILE_A << 6;
    static final long WATER = squares("b4 b5 b6 c4 c5 c6 e4 e5 e6 f4 f5 f6");

    /** The squares from which a jump starts. */
    static final long BANKS = neighbours(WATER) & ~WATER;

    private static final long FIRST_DEN = squares("d1");
    private static final long SECOND_DEN = squares("d9");
    static final long DENS = FIRST_DEN | SECOND_DEN;

    /** By square, two entries each: a jump's landing square together with the water that it crosses, or 0. */
    private static final long[] JUMPS = new long[2 * GRID.size()];

    static {
        for (int square = 0; square < GRID.size(); square++) {
            int entry = 2 * square;
            for (int[] direction : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                long path = path(square, direction[0], direction[1]);
                if (has(BANKS, square) && (path & WATER) != 0) {
                    JUMPS[entry++] = path;
                }
            }
        }
    }

    private Terrain() {}

    static boolean has(long squares, int square) {
        return (squares >>> square & 1) != 0;
    }

    static long den(int owner) {
        return owner == 0 ? FIRST_DEN : SECOND_DEN;
    }

    static long traps(int owner) {
        return neighbours(den(owner));
    }

    /** The squares a step away from any of these. */
    static long neighbours(long squares) {
        return (squares << 7 | squares >>> 7 | (squares & ~FILE_G) << 1 | (squares & ~FILE_A) >>> 1) & BOARD;
    }

    /** Where a jump from the square comes down, unless a swimmer is in its way. */
    static long jumps(int square, long swimmers) {
        long one = JUMPS[2 * square];
        long other = JUMPS[2 * square + 1];
        return (((one & swimmers) == 0 ? one : 0) | ((other & swimmers) == 0 ? other : 0)) & ~WATER;
    }

    /** The squares in a direction, up to and including the first that is land. */
    private static long path(int start, int right, int up) {
        int next = GRID.step(start, right, up);
        if (next == Grid.NO_SQUARE) {
            return 0;
        }
        return 1L << next | (has(WATER, next) ? path(next, right, up) : 0);
    }

    private static long squares(String names) {
        return Stream.of(names.split(" ", -1))
                .mapToLong(name -> 1L << GRID.square(name))
                .sum();
    }
}
