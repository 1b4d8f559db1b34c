package io.turnwise.training.nnue;

import io.turnwise.bots.alphabeta.IterativeDeepening;
import io.turnwise.bots.alphabeta.RootMove;
import io.turnwise.bots.alphabeta.Score;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays a network against itself, and labels the quiet positions by TD(λ) over the scores of its searches. */
final class SelfPlay {
    private static final double TEMPERATURE = 0.04;
    private static final int MAX_RANDOM_OPENING = 10;
    private static final int BLUNDER_ODDS = 100;
    private static final int ENDING_PLIES = 6;

    /** One game in so many is not adjudicated, so that the network learns to finish. */
    private static final int PLAYED_OUT_ODDS = 6;

    private final Game game;
    private final Features features;
    private final IterativeDeepening search;
    private final Tablebase tablebase;
    private final int nodes;
    private final double lambda;
    private final SplittableRandom random;
    private final MoveList legal = new MoveList();

    /** A searched position: null for the sample if it was not quiet, and whether the move played was the search's. */
    private record Step(@Nullable Sample sample, double expectation, boolean followed) {}

    /** @param lambda the share of a label that comes from later in the game and not from the position's own search */
    SelfPlay(Game game, Network network, Tablebase tablebase, int nodes, double lambda, long seed) {
        this.game = game;
        this.tablebase = tablebase;
        this.nodes = nodes;
        this.lambda = lambda;
        features = network.features();
        search = IterativeDeepening.forSelfPlay(game, network, nodes);
        random = new SplittableRandom(seed);
    }

    /** The samples of the games of one task. */
    List<Sample> play(Schedule schedule) {
        var samples = new ArrayList<Sample>();
        for (int played = 0; played < schedule.taskPlies(); ) {
            int left = schedule.cutsLastGame() ? schedule.taskPlies() - played : Integer.MAX_VALUE;
            boolean adjudicated = schedule.adjudicates() && random.nextInt(PLAYED_OUT_ODDS) != 0;
            played += 1 + playGame(Math.min(left, schedule.gamePlies()), adjudicated, samples);
        }
        return samples;
    }

    private int playGame(int maxPlies, boolean adjudicated, List<Sample> samples) {
        Position position = game.start();
        var history = new History(game.drawRules(), position.hash());
        for (int left = random.nextInt(MAX_RANDOM_OPENING + 1); left > 0 && history.result(position) == null; left--) {
            history.make(position, randomMove(position));
        }
        var steps = new ArrayList<Step>();
        var adjudicator = new Adjudicator(!search.hasContempt());
        while (history.result(position) == null && steps.size() < maxPlies) {
            int solved = tablebase.probe(position);
            if (solved != Score.NONE) {
                label(steps, Score.expectation(solved), samples);
                sampleEnding(position, samples);
                return steps.size();
            }
            Limits limits = Limits.ofNodes(nodes, TEMPERATURE, random.nextLong());
            RootMove best =
                    search.run(position, history, limits, Tablebase.NONE).get(0);
            if (adjudicated && adjudicator.isSettled(best.score(), history.quietPlies())) {
                label(steps, Score.expectation(best.score()), samples);
                return steps.size();
            }
            boolean quiet = !position.forbidsStandingPat() && !position.isForcing(best.move());
            // An occasional blunder shows the network the positions that a search has to reject.
            boolean follows = random.nextInt(BLUNDER_ODDS) != 0;
            steps.add(
                    new Step(quiet ? new Sample(features, position) : null, Score.expectation(best.score()), follows));
            history.make(position, follows ? best.move() : randomMove(position));
        }
        Result result = history.result(position);
        label(steps, result == null ? Double.NaN : result.score(position.toMove()), samples);
        return steps.size();
    }

    /** Played out, drawn endings would flood the samples. A few plies at random show enough of what follows. */
    private void sampleEnding(Position position, List<Sample> samples) {
        for (int ply = 0; ply < ENDING_PLIES && position.result() == null; ply++) {
            var sample = new Sample(features, position);
            sample.setTarget(Score.expectation(tablebase.probe(position)));
            samples.add(sample);
            position.make(randomMove(position));
        }
    }

    /** Works back from the last position's worth to its mover, which is NaN if the game was cut short. */
    private void label(List<Step> steps, double outcome, List<Sample> samples) {
        double target = outcome;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            boolean proven = step.expectation() == 0 || step.expectation() == 1;
            target = step.followed() && !proven && !Double.isNaN(target)
                    ? (1 - lambda) * step.expectation() + lambda * (1 - target)
                    : step.expectation();
            Sample sample = step.sample();
            if (sample != null) {
                sample.setTarget(target);
                samples.add(sample);
            }
        }
    }

    private long randomMove(Position position) {
        position.legalMoves(legal);
        return legal.get(random.nextInt(legal.size()));
    }
}
