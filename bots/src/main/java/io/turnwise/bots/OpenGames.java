package io.turnwise.bots;

import io.turnwise.bots.engine.Engine;
import io.turnwise.bots.uct.Uct;
import io.turnwise.rules.Game;
import java.util.List;

/** What the class path holds for each open game. */
final class OpenGames {
    private OpenGames() {}

    static Engine engine(Game game) {
        return new Uct();
    }

    static List<Integer> ratings(Game game) {
        return List.of();
    }
}
