package io.turnwise.bots;

import io.turnwise.bots.engine.Engine;
import io.turnwise.bots.search.Endgames;
import io.turnwise.bots.search.SearchEngine;
import io.turnwise.bots.search.Trained;
import io.turnwise.bots.uct.Uct;
import io.turnwise.rules.Game;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The engine for each open game, made when it is first needed. */
final class OpenGames {
    private static final Map<Game, Engine> ENGINES = new ConcurrentHashMap<>();

    private OpenGames() {}

    /** The alpha-beta search if the game has weights, else UCT. */
    static Engine engine(Game game) {
        return ENGINES.computeIfAbsent(
                game,
                key -> Trained.network(game)
                        .<Engine>map(network -> new SearchEngine(game, network, Endgames.of(game)))
                        .orElseGet(Uct::new));
    }
}
