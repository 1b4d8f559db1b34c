package io.turnwise.bots.army;

import io.turnwise.rules.Grid;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a set-up as the move that makes it. */
final class SetupText {
    private SetupText() {}

    /** @param zone the kind on each cell from the back rank on, or less than 0 where there is none */
    static String of(Grid grid, String letters, int[] zone) {
        return IntStream.rangeClosed(1, zone.length / grid.files())
                .mapToObj(
                        rank -> grid.formatRank(cell -> zone[cell] < 0 ? Grid.EMPTY : letters.charAt(zone[cell]), rank))
                .collect(Collectors.joining("/", "setup:", ""));
    }
}
