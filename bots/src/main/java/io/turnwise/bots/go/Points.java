package io.turnwise.bots.go;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** Numbers the points of every size of board alike, with a border all round, so that a step is an addition. */
public final class Points {
    /** Lies on the border, and so also stands for no point at all. */
    public static final int PASS = 0;

    static final int MAX_SIZE = 19;
    static final int STRIDE = MAX_SIZE + 1;
    static final int LIMIT = limit(MAX_SIZE);

    /** A point fits in this many bits. */
    static final int BITS = 9;

    static final int MASK = (1 << BITS) - 1;

    /** The directions below this one follow the lines. */
    static final int ADJACENT = 4;

    /** The directions from {@link #ADJACENT} up to this one are diagonal. */
    static final int AROUND = 8;

    /** A byte for each direction. Unlike an array's, the compiler can see that they are constant. */
    private static final long STEPS = ByteBuffer.wrap(
                    new byte[] {STRIDE, 1, -STRIDE, -1, STRIDE + 1, 1 - STRIDE, -STRIDE - 1, STRIDE - 1})
            .order(ByteOrder.LITTLE_ENDIAN)
            .getLong();

    private Points() {}

    /** Columns and rows count from 0. */
    public static int at(int column, int row) {
        return (row + 1) * STRIDE + column + 1;
    }

    static int step(int direction) {
        return (byte) (STEPS >> (Byte.SIZE * direction));
    }

    /** The direction in which a move touches a point, or -1 if it does not. */
    static int direction(int point, int move) {
        for (int direction = 0; direction < AROUND && move != PASS; direction++) {
            if (point + step(direction) == move) {
                return direction;
            }
        }
        return -1;
    }

    static int column(int point) {
        return point % STRIDE - 1;
    }

    static int row(int point) {
        return point / STRIDE - 1;
    }

    /** How many places an array needs for a board and its border. */
    static int limit(int size) {
        return at(size, size) + 1;
    }

    static int[] all(int size) {
        return IntStream.range(0, size * size).map(i -> at(i % size, i / size)).toArray();
    }

    /** A distance whose circles are nearly round: 2 along a line, 3 on a diagonal, 5 for a knight's move. */
    static int distance(int columns, int rows) {
        return Math.abs(columns) + Math.abs(rows) + Math.max(Math.abs(columns), Math.abs(rows));
    }

    public static int distanceBetween(int point, int other) {
        return distance(column(point) - column(other), row(point) - row(other));
    }
}
