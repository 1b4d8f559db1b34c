package io.turnwise.games.go;

import io.turnwise.rules.Count;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Counts a board. An empty region is a side's if it touches that side's stones and no others, in seki too. */
final class Counting {
    private final Stones stones;
    private final Points points;

    private Counting(Stones stones) {
        this.stones = stones;
        points = stones.points();
    }

    /** @param prisonerLead how many more stones Black has captured than White */
    static Count count(Go game, Stones board, Set<Integer> dead, int prisonerLead) {
        var counting = new Counting(board.copy());
        int leadWithDead = counting.stoneLead();
        List<String> removed = counting.removeChains(dead);
        int stoneLead = counting.stoneLead();
        List<String> black = counting.territory(Stones.BLACK);
        List<String> white = counting.territory(Stones.WHITE);
        int lead = game.countsTerritory() ? prisonerLead + stoneLead - leadWithDead : stoneLead;
        return new Count(removed, black, white, black.size() - white.size() + lead - game.komi());
    }

    private int stoneLead() {
        int lead = 0;
        for (int point = 0; point < points.count(); point++) {
            if (stones.at(point) != Stones.EMPTY) {
                lead += stones.at(point) == Stones.BLACK ? 1 : -1;
            }
        }
        return lead;
    }

    private List<String> removeChains(Set<Integer> dead) {
        var removed = new ArrayList<String>();
        for (int named : dead) {
            if (stones.at(named) != Stones.EMPTY) {
                for (int point : stones.connected(named)) {
                    stones.remove(point);
                    removed.add(points.name(point));
                }
            }
        }
        return removed;
    }

    private List<String> territory(int colour) {
        var territory = new ArrayList<String>();
        var seen = new boolean[points.count()];
        for (int start = 0; start < seen.length; start++) {
            if (stones.at(start) == Stones.EMPTY && !seen[start]) {
                int[] region = stones.connected(start);
                Arrays.stream(region).forEach(point -> seen[point] = true);
                if (borders(region) == colour) {
                    Arrays.stream(region).forEach(point -> territory.add(points.name(point)));
                }
            }
        }
        return territory;
    }

    /** The colours beside a region. Each is one bit, so both together are neither. */
    private int borders(int[] region) {
        int colours = 0;
        for (int point : region) {
            for (int next : points.neighbours(point)) {
                colours |= stones.at(next);
            }
        }
        return colours;
    }
}
