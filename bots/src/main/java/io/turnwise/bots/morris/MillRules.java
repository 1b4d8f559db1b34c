package io.turnwise.bots.morris;

import io.turnwise.rules.Game;
import java.util.Optional;

/**
 * What sets the two games apart, as far as the solver has to know in order to move backwards.
 *
 * @param flies whether three tokens may go anywhere
 * @param breaksMills whether a token may be removed from a mill when all stand in one
 * @param blockLoses whether a player who cannot move loses, as opposed to drawing
 */
record MillRules(boolean flies, boolean breaksMills, boolean blockLoses) {
    static Optional<MillRules> of(Game game) {
        return switch (game.id() + "/" + game.rulesVersion()) {
            case "nine-mens-morris/1" -> Optional.of(new MillRules(true, true, true));
            case "churr-purr/1" -> Optional.of(new MillRules(false, false, false));
            default -> Optional.empty();
        };
    }
}
