package io.turnwise.training.arena;

import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How two players end a game that their passes have stopped. */
final class Counting {
    /** As in a stored match. */
    private static final int MAX_RESUMPTIONS = 2;

    private Counting() {}

    /**
     * The count that ends the game, or none if play must resume. Players who differ over some stones but not over the
     * winner have nothing to play on for, and the narrower margin stands.
     */
    static Optional<Count> agree(Line line, List<Player> players, long seed) {
        if (line.resumptions() >= MAX_RESUMPTIONS) {
            return Optional.of(line.count(List.of()));
        }
        List<Count> claims = players.stream()
                .map(player -> line.count(player.deadStones(line, seed)))
                .toList();
        return claims.get(0).result().equals(claims.get(1).result())
                ? claims.stream().min(Comparator.comparingDouble(claim -> Math.abs(claim.score())))
                : Optional.empty();
    }
}
