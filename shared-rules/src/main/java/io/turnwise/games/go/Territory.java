package io.turnwise.games.go;

import java.util.ArrayList;
import java.util.List;

/** Finds territory: the empty regions that touch one side's stones and no others, in seki too. */
final class Territory {
    private Territory() {}

    /** The points of each of a side's regions. */
    static List<int[]> regions(Stones stones, int colour) {
        var regions = new ArrayList<int[]>();
        var seen = new boolean[stones.points().count()];
        for (int start = 0; start < seen.length; start++) {
            if (stones.at(start) != Stones.EMPTY || seen[start]) {
                continue;
            }
            int[] region = stones.connected(start);
            // Each colour is one bit, so both together are neither.
            int borders = 0;
            for (int point : region) {
                seen[point] = true;
                for (int next : stones.points().neighbours(point)) {
                    borders |= stones.at(next);
                }
            }
            if (borders == colour) {
                regions.add(region);
            }
        }
        return regions;
    }
}
