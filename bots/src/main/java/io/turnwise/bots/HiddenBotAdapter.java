package io.turnwise.bots;

import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;

/** A {@link HiddenBot} as a {@link Bot} that fits no open game. */
record HiddenBotAdapter(HiddenBot bot) implements Bot {
    @Override
    public int fitness(Game game) {
        return game instanceof HiddenGame hidden ? bot.fitness(hidden) : -1;
    }

    @Override
    public Choice choose(Knowledge knowledge, double level, long seed, Deadline deadline) {
        return bot.choose((Observation) knowledge, level, seed, deadline);
    }

    @Override
    public List<Appraisal> analyse(Knowledge knowledge, int lines, long seed, Deadline deadline) {
        return bot.analyse((Observation) knowledge, lines, seed, deadline);
    }

    @Override
    public String setUp(HiddenGame game, Seat seat, long seed) {
        return bot.setUp(game, seat, seed);
    }

    @Override
    public List<Integer> ratings(Game game) {
        return bot.ratings((HiddenGame) game);
    }
}
