package io.turnwise.bots.go;

import static io.turnwise.bots.go.Points.step;

import java.util.SplittableRandom;

/**
 * Zobrist keys for what stands around a point. They are so made that turning a pattern rotates its hash by 16 bits and
 * mirroring it reverses the bytes, so one hash gives all eight, and the least of them names the pattern.
 */
final class PatternHash {
    /** How far from its centre a pattern may reach along a line. */
    static final int REACH = 5;

    // A state is a colour, with the mover's as Black, or one of these, which are added to a stone's colour.
    static final int IN_ATARI = 4;
    static final int TWO_LIBERTIES = 5;
    static final int LAST_MOVE = 6;
    static final int STATES = 8;

    private static final int WIDTH = 2 * REACH + 1;
    private static final long[] KEYS = new long[WIDTH * WIDTH * STATES];

    static {
        var random = new SplittableRandom(1);
        for (int columns = 1; columns <= REACH; columns++) {
            for (int rows = 0; rows <= columns; rows++) {
                for (int state = 1; state < STATES; state++) {
                    addTurns(columns, rows, state, random.nextLong());
                }
            }
        }
    }

    private PatternHash() {}

    private static void addTurns(int columns, int rows, int state, long key) {
        int x = columns;
        int y = rows;
        for (int turn = 0; turn < 4; turn++) {
            long turned = Long.rotateLeft(key, 16 * turn);
            KEYS[index(x, y, state)] ^= turned;
            KEYS[index(x, -y, state)] ^= Long.reverseBytes(turned);
            int oldX = x;
            x = -y;
            y = oldX;
        }
    }

    private static int index(int columns, int rows, int state) {
        return ((rows + REACH) * WIDTH + columns + REACH) * STATES + state;
    }

    static long key(int columns, int rows, int state) {
        return KEYS[index(columns, rows, state)];
    }

    /** The key of a state at a step of {@link Points#AROUND}. */
    static long key(int direction, int state) {
        int point = Points.at(1, 1) + step(direction);
        return key(Points.column(point) - 1, Points.row(point) - 1, state);
    }

    /** The same for a pattern however it is turned or mirrored. */
    static long canonical(long hash) {
        long least = Long.MAX_VALUE;
        for (int turn = 0; turn < 4; turn++) {
            long turned = Long.rotateLeft(hash, 16 * turn);
            least = Math.min(least, Math.min(turned, Long.reverseBytes(turned)));
        }
        return least;
    }
}
