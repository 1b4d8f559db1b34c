package io.turnwise.games.spock;

import static io.turnwise.games.spock.Spock.GRID;

import io.turnwise.rules.Grid;

/**
 * Where pieces can go from each square, as bitboards of 25 bits.
 *
 * <p>A line has at most five squares, so the reach along it is looked up by its blockers. A multiplication gathers the
 * line's bits into an index: along a rank or a diagonal no two squares share a file, and stacking the ranks keeps them
 * apart. A file is turned into a rank in the same way.
 */
final class Reach {
    private static final int SQUARES = 25;
    private static final int FILE_A = 0b00001_00001_00001_00001_00001;
    private static final int FILE_TO_RANK = 0b0001_0001_0001_0001_0001 << 4;

    private static final int RANK = 0;
    private static final int FILE = 1;
    private static final int RISING = 2;
    private static final int FALLING = 3;
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private static final int[] LINES = new int[SQUARES * 4];
    private static final int[] RAYS = new int[SQUARES * 4 * 32];
    private static final int[] LEAPS = new int[SQUARES];

    static {
        for (int square = 0; square < SQUARES; square++) {
            for (int line = RANK; line <= FALLING; line++) {
                int mask = walk(square, line, 0);
                LINES[square * 4 + line] = mask;
                int blockers = 0;
                do {
                    RAYS[index(square, line, blockers)] = walk(square, line, blockers);
                    blockers = (blockers - mask) & mask;
                } while (blockers != 0);
            }
            LEAPS[square] = leapsFrom(square);
        }
    }

    private Reach() {}

    /** The squares along the rank and the file, up to and including the first blocker each way. */
    static int straight(int square, int blockers) {
        return RAYS[index(square, RANK, blockers)] | RAYS[index(square, FILE, blockers)];
    }

    /** The same along the diagonals. */
    static int diagonal(int square, int blockers) {
        return RAYS[index(square, RISING, blockers)] | RAYS[index(square, FALLING, blockers)];
    }

    static int leaps(int square) {
        return LEAPS[square];
    }

    private static int index(int square, int line, int blockers) {
        int onLine = blockers & LINES[square * 4 + line];
        int gathered = line == FILE ? (onLine >>> square % 5) * FILE_TO_RANK : onLine * FILE_A;
        return (square * 4 + line) * 32 + (gathered >>> 20 & 31);
    }

    private static int walk(int start, int line, int blockers) {
        int reached = 0;
        for (int sign : new int[] {1, -1}) {
            int square = start;
            do {
                square = GRID.step(square, sign * DIRECTIONS[line][0], sign * DIRECTIONS[line][1]);
                reached |= bit(square);
            } while (square != Grid.NO_SQUARE && (blockers & bit(square)) == 0);
        }
        return reached;
    }

    private static int leapsFrom(int square) {
        int reached = 0;
        for (int right = -2; right <= 2; right++) {
            for (int up = -2; up <= 2; up++) {
                if (Math.abs(right * up) == 2) {
                    reached |= bit(GRID.step(square, right, up));
                }
            }
        }
        return reached;
    }

    private static int bit(int square) {
        return square == Grid.NO_SQUARE ? 0 : 1 << square;
    }
}
