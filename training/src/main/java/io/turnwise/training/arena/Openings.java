package io.turnwise.training.arena;

import io.turnwise.bots.alphabeta.AlphaBetaEngine;
import io.turnwise.bots.alphabeta.Tablebase;
import io.turnwise.bots.common.Engine;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Random openings, so that bots that always play alike still meet in many different games. */
final class Openings {
    private static final int TRIES = 6;
    private static final int EVALUATION_NODES = 5_000;

    private Openings() {}

    /** A line of random moves. In a game with weights it is the most even of a few, as a short search sees them. */
    static Line draw(Game game, int plies, long seed) {
        var random = new SplittableRandom(seed);
        Optional<Engine> evaluator =
                Network.trained(game).map(network -> new AlphaBetaEngine(game, network, Tablebase.NONE));
        Line start = Line.start(game, random);
        Line fairest = start;
        double leastBias = Double.POSITIVE_INFINITY;
        for (int i = 0; i < TRIES && plies > 0; i++) {
            Line line = randomLine(start, plies, random);
            double bias = evaluator.map(engine -> bias(engine, line)).orElse(0.0);
            if (bias < leastBias) {
                leastBias = bias;
                fairest = line;
            }
        }
        return fairest;
    }

    /** It stops short of a move that would end the game. */
    private static Line randomLine(Line start, int plies, SplittableRandom random) {
        Line line = start;
        for (int ply = 0; ply < plies; ply++) {
            List<String> legal = line.legalMoves();
            Line next = line.play(legal.get(random.nextInt(legal.size())));
            if (next.result() != null) {
                break;
            }
            line = next;
        }
        return line;
    }

    private static double bias(Engine evaluator, Line line) {
        Limits limits = Limits.ofNodes(EVALUATION_NODES, 0, 0);
        return Math.abs(evaluator.search(line, limits).variations().get(0).score() - 0.5);
    }
}
