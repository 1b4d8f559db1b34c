package io.turnwise.training.arena;

import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How two players end a game that their passes have stopped. */
final class Counting {
    /** As in a stored match. */
    private static final int MAX_RESUMPTIONS = 2;

    private Counting() {}

    /**
     * The line, counted or resumed. Players who differ over some stones but not over the
     * winner have nothing to play on for, and the narrower margin stands.
     */
    static Line endOrResume(Line line, List<Player> players, long seed) {
        if (line.resumptions() >= MAX_RESUMPTIONS) {
            return line;
        }
        List<Count> claims = players.stream()
                .map(player -> line.count(player.deadStones(line, seed)))
                .toList();
        Count narrower = Collections.min(claims, Comparator.comparingDouble(claim -> Math.abs(claim.score())));
        return claims.get(0).result().equals(claims.get(1).result()) ? line.withDead(narrower.dead()) : line.resume();
    }
}
