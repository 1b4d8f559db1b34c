package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.alphabeta.SearchState.MAX_PLY;

import java.util.Arrays;

/** The triangular table of principal variations: the best line found from each ply of the present path. */
final class PvTable {
    private static final int LONGEST = 24;

    private final long[][] lines = new long[MAX_PLY + 2][LONGEST];
    private final int[] lengths = new int[MAX_PLY + 2];

    void clear(int ply) {
        lengths[ply] = 0;
    }

    /** Makes the line at a ply this move, followed by the line at the next. */
    void extend(int ply, long move) {
        int following = Math.min(lengths[ply + 1], LONGEST - 1);
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, following);
        lengths[ply] = following + 1;
    }

    long[] from(int ply) {
        return Arrays.copyOf(lines[ply], lengths[ply]);
    }
}
