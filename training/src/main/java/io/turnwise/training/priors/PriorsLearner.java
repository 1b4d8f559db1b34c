package io.turnwise.training.priors;

import io.turnwise.bots.alphabeta.IterativeDeepening;
import io.turnwise.bots.alphabeta.MovePriors;
import io.turnwise.bots.alphabeta.RootMove;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.Softmax;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Plays a network against itself, and fits a softmax over the quiet moves to those that it finds best, by AdaGrad. */
final class PriorsLearner {
    private static final int NODES = 300;
    private static final double TEMPERATURE = 0.04;
    private static final int RANDOM_OPENING = 4;
    private static final int GAME_PLIES = 200;

    /** Most positions that a search has to order moves in follow a bad move. */
    private static final int BLUNDER_ODDS = 30;

    /** Beyond this score nearly any move will do, so the game ends. */
    private static final int DECIDED = 4 * Network.SCORE_SCALE;

    private static final double RATE = 0.3;
    private static final double FIRST_SQUARE = 0.1;

    private final Game game;
    private final IterativeDeepening search;
    private final SplittableRandom random;
    private final MoveList legal = new MoveList();
    private final double[] logits = new double[MovePriors.SLOTS];
    private final double[] squares = new double[MovePriors.SLOTS];

    PriorsLearner(Game game, Network network, long seed) {
        this.game = game;
        search = IterativeDeepening.forSelfPlay(game, network, NODES);
        random = new SplittableRandom(seed);
    }

    void playGame() {
        Position position = game.start();
        var history = new History(game.drawRules(), position);
        for (int ply = 0; ply < GAME_PLIES && history.result(position) == null; ply++) {
            // A history heuristic that remembered earlier moves would favour their kind, whatever they are worth here.
            search.clearHistory();
            RootMove best = search.run(
                            position, history, Limits.ofNodes(NODES, TEMPERATURE, random.nextLong()), Tablebase.NONE)
                    .get(0);
            if (Math.abs(best.score()) > DECIDED) {
                return;
            }
            position.legalMoves(legal);
            if (!position.isForcing(best.move())) {
                learn(position, best.move());
            }
            boolean follows = ply >= RANDOM_OPENING && random.nextInt(BLUNDER_ODDS) != 0;
            history.make(position, follows ? best.move() : legal.get(random.nextInt(legal.size())));
        }
    }

    private void learn(Position position, long best) {
        int side = position.toMove().ordinal();
        int[] slots = Arrays.stream(legal.toArray())
                .filter(move -> !position.isForcing(move))
                .mapToInt(move -> MovePriors.slot(move, side))
                .toArray();
        double[] probabilities = Softmax.probabilities(
                Arrays.stream(slots).mapToDouble(slot -> logits[slot]).toArray());
        for (int i = 0; i < slots.length; i++) {
            double gradient = (slots[i] == MovePriors.slot(best, side) ? 1 : 0) - probabilities[i];
            squares[slots[i]] += gradient * gradient;
            logits[slots[i]] += RATE * gradient / Math.sqrt(FIRST_SQUARE + squares[slots[i]]);
        }
    }

    MovePriors priors() {
        return MovePriors.rounded(logits);
    }
}
