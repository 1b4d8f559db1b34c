package io.turnwise.bots.hidden.fog;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.HiddenBot;
import io.turnwise.bots.hidden.Handicaps;
import io.turnwise.bots.net.Features;
import io.turnwise.bots.net.Network;
import io.turnwise.bots.search.Trained;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;

/** Plays Dark Turnover by searching guesses at the fog with the evaluation that was learnt for open Turnover. */
@AutoService(HiddenBot.class)
public final class FogBot implements HiddenBot {
    /** By level from 1: the most that chance adds to a move's log-odds, and the share of moves that are overlooked. */
    private static final double[] NOISE = {12, 7, 4.4, 3, 2.1, 1.45, 1, 0.6, 0.28, 0};

    private static final double[] LAPSES = {0.9, 0.83, 0.77, 0.7, 0.64, 0.57, 0.49, 0.36, 0.19, 0};

    /** Read when it is first needed. */
    private static final class Evaluation {
        static final Game OPEN = Games.find("turnover").orElseThrow();
        static final Network NETWORK =
                Trained.network(OPEN).orElseGet(() -> Network.countingPieces(new Features(OPEN)));
    }

    @Override
    public int fitness(HiddenGame game) {
        return game.id().equals("dark-turnover") ? 10 : -1;
    }

    @Override
    public String setUp(HiddenGame game, Seat seat, long seed) {
        return game.randomSetup(seat, new SplittableRandom(seed));
    }

    @Override
    public Choice choose(Observation observation, double level, long seed, Deadline deadline) {
        long nodes = level >= 10 ? Long.MAX_VALUE : Math.round(500 * StrictMath.pow(1.7, level - 1));
        var poll =
                new Poll(observation, new Lookahead(Evaluation.NETWORK, nodes, deadline), new SplittableRandom(seed));
        poll.blur(Handicaps.between(NOISE, level), Handicaps.between(LAPSES, level));
        return new Choice(poll.best(1).get(0).move(), poll.nodes(), poll.depth());
    }

    @Override
    public List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline) {
        var lookahead = new Lookahead(Evaluation.NETWORK, Long.MAX_VALUE, deadline);
        return new Poll(observation, lookahead, new SplittableRandom(seed)).best(lines);
    }

    @Override
    public List<Integer> ratings(HiddenGame game) {
        return Trained.ratings(game);
    }
}
