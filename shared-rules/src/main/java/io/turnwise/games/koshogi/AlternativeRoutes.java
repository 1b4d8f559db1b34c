package io.turnwise.games.koshogi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Every route of a position, grouped by the move that it plays. It is made once, as a board asks for each move. */
final class AlternativeRoutes {
    private final long positionHash;
    private final Map<Long, SortedSet<Long>> byMove = new HashMap<>();

    AlternativeRoutes(long positionHash, Placement board, int side, MoveGenerator generator) {
        this.positionHash = positionHash;
        var byOutcome = new HashMap<Long, SortedSet<Long>>();
        for (int cell = board.nextOf(side, 0); cell != Geometry.OFF_BOARD; cell = board.nextOf(side, cell + 1)) {
            for (long route : generator.routesFrom(cell)) {
                byOutcome
                        .computeIfAbsent(generator.outcome(route), outcome -> new TreeSet<>())
                        .add(route);
            }
        }
        byOutcome.values().forEach(routes -> byMove.put(routes.first(), routes));
    }

    boolean isFor(long hash) {
        return hash == positionHash;
    }

    /** The texts of a move's routes, but for the canonical one. */
    List<String> of(long move) {
        return byMove.getOrDefault(move, new TreeSet<>()).stream()
                .skip(1)
                .map(Route::text)
                .toList();
    }
}
