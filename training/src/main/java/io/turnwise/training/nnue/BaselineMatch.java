package io.turnwise.training.nnue;

import io.turnwise.bots.alphabeta.IterativeDeepening;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.SplittableRandom;

/** The measure of the learning curve: quick games against the same search when it only counts pieces. */
final class BaselineMatch {
    private static final int NODES = 300;
    private static final int OPENING_PLIES = 4;

    private BaselineMatch() {}

    /** The network's mean score in a pair of games, which share an opening and swap seats. */
    static double score(Game game, Network network, long seed) {
        IterativeDeepening learner = IterativeDeepening.forSelfPlay(game, network, NODES);
        IterativeDeepening baseline =
                IterativeDeepening.forSelfPlay(game, Network.countingPieces(network.features()), NODES);
        double asFirst = play(game, learner, baseline, seed).score(Seat.FIRST);
        return (asFirst + play(game, baseline, learner, seed).score(Seat.SECOND)) / 2;
    }

    private static Result play(Game game, IterativeDeepening first, IterativeDeepening second, long seed) {
        var random = new SplittableRandom(seed);
        var legal = new MoveList();
        Position position = game.start();
        var history = new History(game.drawRules(), position.hash());
        Result result = history.result(position);
        while (result == null) {
            long move;
            if (history.plies() < OPENING_PLIES) {
                position.legalMoves(legal);
                move = legal.get(random.nextInt(legal.size()));
            } else {
                IterativeDeepening search = position.toMove() == Seat.FIRST ? first : second;
                Limits limits = Limits.ofNodes(NODES, 0.02, random.nextLong());
                move = search.run(position, history, limits, Tablebase.NONE)
                        .get(0)
                        .move();
            }
            history.make(position, move);
            result = history.result(position);
        }
        return result;
    }
}
