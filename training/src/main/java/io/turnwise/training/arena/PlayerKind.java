package io.turnwise.training.arena;

import io.turnwise.rules.Game;
import java.util.Optional;

/** Makes players from their names on the command line. Kinds are found by {@link java.util.ServiceLoader}. */
public interface PlayerKind {
    /** A new player, or none if the entrant's name is not of this kind. */
    Optional<Player> create(Game game, Entrant entrant);
}
