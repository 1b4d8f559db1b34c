package io.turnwise.games.stratego;

import static io.turnwise.games.stratego.Variant.FILES;

import io.turnwise.rules.Grid;
import java.util.Arrays;

/**
 * The latest moves, as the two-squares and chase rules need them.
 *
 * <p>Every move either adds its outline to a player's chase list or empties that list, so a list is always the latest
 * few outlines of one stack, and its length is all that has to be kept.
 */
final class Trail {
    private static final int REMEMBERED = 6;

    // For each move: from | to << 8, the hash of the outline after it, and the lengths of both chase lists after it.
    private int[] paths;
    private long[] outlines;
    private int[] chases;
    private int size;

    Trail() {
        this(new int[16], new long[16], new int[32], 0);
    }

    private Trail(int[] paths, long[] outlines, int[] chases, int size) {
        this.paths = paths;
        this.outlines = outlines;
        this.chases = chases;
        this.size = size;
    }

    /** A copy of the part that can still ban a move. */
    Trail copy() {
        int kept = Math.min(size, Math.max(REMEMBERED, Math.max(chase(0), chase(1))));
        int first = size - kept;
        int end = size + 16;
        return new Trail(
                Arrays.copyOfRange(paths, first, end),
                Arrays.copyOfRange(outlines, first, end),
                Arrays.copyOfRange(chases, 2 * first, 2 * end),
                kept);
    }

    void push(int side, int from, int to, boolean attack, boolean threatens, long outline) {
        if (size == paths.length) {
            paths = Arrays.copyOf(paths, 2 * size);
            outlines = Arrays.copyOf(outlines, 2 * size);
            chases = Arrays.copyOf(chases, 4 * size);
        }
        int own = attack ? 0 : chase(side);
        int other = attack ? 0 : chase(side ^ 1);
        chases[2 * size + side] = threatens ? own + 1 : 0;
        chases[2 * size + (side ^ 1)] = other > 0 && Field.adjacent(from, to(1)) ? other + 1 : 0;
        paths[size] = from | to << 8;
        outlines[size++] = outline;
    }

    void pop() {
        size--;
    }

    /** The length of the side's chase list. */
    int chase(int side) {
        return size == 0 ? 0 : chases[2 * size - 2 + side];
    }

    /** Where the piece stands that made the mover's last three moves, or {@link Grid#NO_SQUARE}. */
    int shuttler() {
        return size >= REMEMBERED && to(6) == from(4) && to(4) == from(2) ? to(2) : Grid.NO_SQUARE;
    }

    /** Whether a move of the {@link #shuttler} crosses a border that each of its last three moves crossed. */
    boolean crossesAgain(int from, int to) {
        boolean alongRank = from / FILES == to / FILES;
        int low = Math.min(from, to);
        int high = Math.max(from, to);
        for (int ago = 2; ago <= REMEMBERED; ago += 2) {
            if ((from(ago) / FILES == to(ago) / FILES) != alongRank) {
                return false;
            }
            low = Math.max(low, Math.min(from(ago), to(ago)));
            high = Math.min(high, Math.max(from(ago), to(ago)));
        }
        return low < high;
    }

    /** Whether a threat by the mover would bring back an outline of its chase, other than by stepping straight back. */
    boolean repeatsChase(int side, int from, int to, long outline) {
        if (size >= 2 && from == to(2) && to == from(2)) {
            return false;
        }
        for (int i = size - chase(side); i < size; i++) {
            if (outlines[i] == outline) {
                return true;
            }
        }
        return false;
    }

    private int from(int ago) {
        return paths[size - ago] & 0xFF;
    }

    private int to(int ago) {
        return paths[size - ago] >>> 8;
    }
}
