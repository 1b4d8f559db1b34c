package io.turnwise.bots.ismcts;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.HiddenBot;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;

/** The bot for any hidden game: it needs nothing but the game's rules and its sampler. */
@AutoService(HiddenBot.class)
public final class IsmctsBot implements HiddenBot {
    /** Each level below 10 plays this many times the playouts of the one before. */
    private static final double GROWTH = 2.4;

    private static final int PLAYOUTS_AT_LEVEL_ONE = 4;

    @Override
    public int fitness(HiddenGame game) {
        return 0;
    }

    @Override
    public String setUp(HiddenGame game, Seat seat, long seed) {
        return game.randomSetup(seat, new SplittableRandom(seed));
    }

    @Override
    public Choice choose(Observation observation, double level, long seed, Deadline deadline) {
        long playouts = level >= 10 ? Long.MAX_VALUE : Math.round(PLAYOUTS_AT_LEVEL_ONE * Math.pow(GROWTH, level - 1));
        var tree = new InformationSetTree(observation, new SplittableRandom(seed));
        tree.grow(playouts, deadline);
        return new Choice(tree.appraisals(1).get(0).move(), tree.playouts(), tree.depth());
    }

    @Override
    public List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline) {
        var tree = new InformationSetTree(observation, new SplittableRandom(seed));
        tree.grow(Long.MAX_VALUE, deadline);
        return tree.appraisals(lines);
    }
}
