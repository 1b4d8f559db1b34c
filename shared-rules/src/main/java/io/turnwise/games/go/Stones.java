package io.turnwise.games.go;

import io.turnwise.rules.Pieces;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Zobrist;
import java.util.Arrays;

/** The stones on a board, with their hash. Chains are not kept, but walked when asked about. */
final class Stones {
    static final int EMPTY = Pieces.NONE;
    static final int BLACK = colour(Seat.FIRST);
    static final int WHITE = colour(Seat.SECOND);

    private static final long[] KEYS = Zobrist.keys(2 * 19 * 19);

    private final Points points;
    private final byte[] colours;
    private long hash;

    // The last walk: the points that it reached, each of which is marked with the walk's number.
    private final short[] walked;
    private final int[] marks;
    private int walk;

    Stones(Points points) {
        this(points, new byte[points.count()], 0);
    }

    private Stones(Points points, byte[] colours, long hash) {
        this.points = points;
        this.colours = colours;
        this.hash = hash;
        walked = new short[colours.length];
        marks = new int[colours.length];
    }

    static int colour(Seat seat) {
        return Pieces.code(seat, 0);
    }

    static int enemy(int colour) {
        return BLACK + WHITE - colour;
    }

    static long key(int point, int colour) {
        return KEYS[2 * point + colour - 1];
    }

    Stones copy() {
        return new Stones(points, colours.clone(), hash);
    }

    Points points() {
        return points;
    }

    int at(int point) {
        return colours[point];
    }

    int count(int colour) {
        int count = 0;
        for (byte stone : colours) {
            count += stone == colour ? 1 : 0;
        }
        return count;
    }

    long hash() {
        return hash;
    }

    void put(int point, int colour) {
        colours[point] = (byte) colour;
        hash ^= key(point, colour);
    }

    void remove(int point) {
        hash ^= key(point, colours[point]);
        colours[point] = (byte) EMPTY;
    }

    /**
     * Walks the chain on a point as far as its first liberty.
     *
     * @param filled an empty point that is not to count as a liberty, or {@link Points#NONE}
     * @return 0 if it has a liberty, else how many stones it has, which {@link #walked} then lists
     */
    int surrounded(int point, int filled) {
        int count = beginWalk(point);
        for (int i = 0; i < count; i++) {
            for (int next : points.neighbours(walked[i])) {
                if (colours[next] == EMPTY && next != filled) {
                    return 0;
                }
                if (colours[next] == colours[point]) {
                    count = reach(next, count);
                }
            }
        }
        return count;
    }

    /** The chain on a point, or the region of empty points that it lies in. */
    int[] connected(int point) {
        int count = beginWalk(point);
        for (int i = 0; i < count; i++) {
            for (int next : points.neighbours(walked[i])) {
                if (colours[next] == colours[point]) {
                    count = reach(next, count);
                }
            }
        }
        var connected = new int[count];
        Arrays.setAll(connected, this::walked);
        return connected;
    }

    int walked(int index) {
        return walked[index];
    }

    private int beginWalk(int point) {
        walk++;
        return reach(point, 0);
    }

    private int reach(int point, int count) {
        if (marks[point] == walk) {
            return count;
        }
        marks[point] = walk;
        walked[count] = (short) point;
        return count + 1;
    }
}
