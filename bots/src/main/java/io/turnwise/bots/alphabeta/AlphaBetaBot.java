package io.turnwise.bots.alphabeta;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Bot;
import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.EngineBot;
import io.turnwise.bots.common.Trained;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The bot for every open game that has trained weights. */
@AutoService(Bot.class)
public final class AlphaBetaBot extends EngineBot {
    /** A game from outside may have an option with thousands of values, and each makes another game. */
    private static final int MAX_ENGINES = 64;

    private final Map<Game, Engine> engines = new ConcurrentHashMap<>();

    /** It does not read the weights, so that listing the games stays cheap. */
    @Override
    public int fitness(Game game) {
        return !(game instanceof HiddenGame) && (engines.containsKey(game) || Trained.exists(game, Network.EXTENSION))
                ? 10
                : -1;
    }

    @Override
    public void warmUp(Game game) {
        Tablebase.of(game).load(Long.MAX_VALUE);
    }

    @Override
    protected Engine engine(Game game) {
        if (engines.size() > MAX_ENGINES) {
            engines.clear();
        }
        return engines.computeIfAbsent(
                game, key -> new AlphaBetaEngine(game, Network.trained(game).orElseThrow(), Tablebase.of(game)));
    }
}
