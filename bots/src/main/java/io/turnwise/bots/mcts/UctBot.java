package io.turnwise.bots.mcts;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Bot;
import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.EngineBot;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;

/** The bot for any open game: it needs nothing but the game's rules. */
@AutoService(Bot.class)
public final class UctBot extends EngineBot {
    @Override
    public int fitness(Game game) {
        return game instanceof HiddenGame ? -1 : 0;
    }

    @Override
    protected Engine engine(Game game) {
        return new Uct();
    }
}
