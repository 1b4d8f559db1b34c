package io.turnwise.bots.fog;

import com.google.auto.service.AutoService;
import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.HiddenBot;
import io.turnwise.bots.common.LevelNoise;
import io.turnwise.bots.common.Trained;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;

/** Plays Dark Turnover by searching determinizations with the evaluation that was learnt for open Turnover. */
@AutoService(HiddenBot.class)
public final class FogBot implements HiddenBot {
    /**
     * By level from 1: the most noise that is added to a move's log-odds, and the share of moves that are overlooked.
     */
    private static final double[] NOISE = {12, 7, 4.4, 3, 2.1, 1.45, 1, 0.6, 0.28, 0};

    private static final double[] SKIP_RATES = {0.9, 0.83, 0.77, 0.7, 0.64, 0.57, 0.49, 0.36, 0.19, 0};

    /** Read when it is first needed. */
    private static final class Evaluation {
        static final Game OPEN = Games.find("turnover").orElseThrow();
        static final Network NETWORK =
                Network.trained(OPEN).orElseGet(() -> Network.countingPieces(new Features(OPEN)));
    }

    @Override
    public int fitness(HiddenGame game) {
        return game.id().equals("dark-turnover") && Trained.isOurs(game) ? 10 : -1;
    }

    @Override
    public String setUp(HiddenGame game, Seat seat, long seed) {
        return game.randomSetup(seat, new SplittableRandom(seed));
    }

    @Override
    public Choice choose(Observation observation, double level, long seed, Deadline deadline) {
        long nodes = level >= 10 ? Long.MAX_VALUE : Math.round(500 * StrictMath.pow(1.7, level - 1));
        var search = new DeterminizedSearch(
                observation, new ShallowAlphaBeta(Evaluation.NETWORK, nodes, deadline), new SplittableRandom(seed));
        search.weaken(LevelNoise.between(NOISE, level), LevelNoise.between(SKIP_RATES, level));
        return new Choice(search.best(1).get(0).move(), search.nodes(), search.depth());
    }

    @Override
    public List<Appraisal> analyse(Observation observation, int lines, long seed, Deadline deadline) {
        var alphaBeta = new ShallowAlphaBeta(Evaluation.NETWORK, Long.MAX_VALUE, deadline);
        return new DeterminizedSearch(observation, alphaBeta, new SplittableRandom(seed)).best(lines);
    }

    @Override
    public List<Integer> ratings(HiddenGame game) {
        return Trained.ratings(game);
    }
}
