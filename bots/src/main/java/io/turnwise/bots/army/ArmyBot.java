package io.turnwise.bots.army;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.HiddenBot;
import io.turnwise.bots.common.Trained;
import io.turnwise.games.stratego.BarrageStratego;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;

/** The bot for Stratego, in all its variants, and Luzhanqi. */
@AutoService(HiddenBot.class)
public final class ArmyBot implements HiddenBot {
    public static boolean plays(Game game) {
        return ArmyRules.suits(game);
    }

    @Override
    public int fitness(HiddenGame game) {
        // Barrage has a stronger bot, which calls on this one.
        return !plays(game) ? -1 : game instanceof BarrageStratego ? 5 : 10;
    }

    @Override
    public String setUp(HiddenGame game, Seat seat, long seed) {
        return ArmyRules.of(game).setUp(new SplittableRandom(seed));
    }

    @Override
    public Choice choose(Observation observation, double level, long seed, Deadline deadline) {
        return player(observation).choose(observation.legalMoves(), level, seed, deadline);
    }

    @Override
    public List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline) {
        return player(observation).analyse(observation.legalMoves(), lines, seed, deadline);
    }

    @Override
    public List<Integer> ratings(HiddenGame game) {
        return Trained.ratings(game);
    }

    private static ArmyPlayer player(Observation observation) {
        return ArmyPlayer.after(observation, Weights.shipped(observation.game()));
    }
}
