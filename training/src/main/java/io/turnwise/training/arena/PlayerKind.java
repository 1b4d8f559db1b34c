package io.turnwise.training.arena;

import io.turnwise.rules.Game;
import java.util.Optional;

/** Makes players from their names on the command line. Kinds are found by {@link java.util.ServiceLoader}. */
public interface PlayerKind {
    /**
     * A new player, or none if the name is not of this kind.
     *
     * @param name what the user typed, without its {@code @MS}
     * @param millis the time that the player has for a move
     */
    Optional<Player> create(Game game, String name, int millis);
}
