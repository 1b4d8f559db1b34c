package io.turnwise.bots.army;

import static io.turnwise.bots.army.PieceValues.US;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** One decision: each move's positional value, plus what ever deeper searches find for it. */
final class RootSearch {
    private final List<RootMove> rootMoves = new ArrayList<>();
    private final PieceValues pieceValues;
    private final Expectiminimax search;
    private int depth;

    private static final class RootMove {
        final String move;
        final int from;
        final int to;
        float positional;
        float value;
        boolean takesFlag;

        RootMove(String move, Grid grid) {
            this.move = move;
            from = grid.from(move);
            to = grid.to(move);
        }
    }

    RootSearch(
            PieceTracker tracker,
            Weights weights,
            double drawNearness,
            List<String> legalMoves,
            SearchSettings settings,
            RandomGenerator random,
            Deadline deadline) {
        var beliefs = new Beliefs(tracker, weights);
        pieceValues = new PieceValues(tracker, beliefs, weights);
        var defence = new FlagDefence(tracker, beliefs, pieceValues, weights);
        var attackEvaluator = new AttackEvaluator(tracker, beliefs, pieceValues, weights, defence.captureBonuses());
        var board = new SearchBoard(tracker, beliefs);
        var threats = new ThreatMap(tracker, beliefs, pieceValues, weights);
        var potentialField = new PotentialField(
                tracker, board, attackEvaluator, threats, weights, attackBonus(weights, (float) drawNearness));
        search = new Expectiminimax(
                tracker, board, attackEvaluator, pieceValues, weights.decay(Weight.DELAY), settings.nodes(), deadline);

        BoardGeometry geometry = tracker.rules.geometry;
        var outcomes = new AttackOutcomes();
        int alwaysKept = random.nextInt(legalMoves.size());
        for (int i = 0; i < legalMoves.size(); i++) {
            if (i != alwaysKept && random.nextDouble() < settings.skipRate()) {
                continue;
            }
            var rootMove = new RootMove(legalMoves.get(i), geometry.grid);
            rootMove.positional = potentialField.value(rootMove.from, rootMove.to)
                    + defence.guarding(rootMove.from, rootMove.to)
                    + threats.escapeValue(rootMove.from, rootMove.to)
                    + settings.noise() * random.nextFloat();
            if (board.at(rootMove.to) != PackedPiece.NONE) {
                attackEvaluator.ours(board.at(rootMove.from), board.at(rootMove.to), rootMove.to, outcomes);
                rootMove.value = outcomes.expectedGain();
                rootMove.takesFlag = beliefs.at(rootMove.to)[ArmyRules.FLAG] == 1;
                rootMove.positional += rootMove.takesFlag ? pieceValues.worth(PieceValues.THEM, ArmyRules.FLAG) : 0;
            } else if (geometry.headquarters[rootMove.to]) {
                rootMove.positional -= AttackEvaluator.HEADQUARTERS_COST
                        * pieceValues.worth(US, PackedPiece.kind(board.at(rootMove.from)));
            }
            rootMove.value += rootMove.positional;
            rootMoves.add(rootMove);
        }
        rootMoves.sort(Comparator.comparingDouble(rootMove -> -rootMove.value));
    }

    /** The bonus for any attack. It grows as a draw comes near, the faster the better we stand. */
    private float attackBonus(Weights weights, float drawNearness) {
        float squared = drawNearness * drawNearness;
        float drawAvoidance =
                weights.of(Weight.IMPATIENCE) * drawNearness + weights.of(Weight.DESPERATION) * squared * squared;
        return weights.of(Weight.AGGRESSION) + 4 * pieceValues.share() * pieceValues.share() * drawAvoidance;
    }

    /** Searches until the nodes or the time run out, and gives the best moves. */
    List<Appraisal> best(int lines) {
        while (depth < Expectiminimax.MAX_DEPTH && !rootMoves.get(0).takesFlag && deepen(lines)) {
            depth++;
        }
        return rootMoves.stream()
                .limit(lines)
                .map(rootMove -> rootMove.takesFlag
                        ? new Appraisal(rootMove.move, 1, 1, List.of())
                        : new Appraisal(rootMove.move, pieceValues.expectedScore(rootMove.value), null, List.of()))
                .toList();
    }

    Choice choice() {
        String move = best(1).get(0).move();
        return new Choice(move, search.nodes(), depth);
    }

    void addPrior(ToDoubleFunction<String> prior) {
        rootMoves.forEach(rootMove -> rootMove.positional += (float) prior.applyAsDouble(rootMove.move));
    }

    /** Searches one ply deeper, keeping the moves that it has finished in order, and tells whether that was all. */
    private boolean deepen(int lines) {
        for (int i = 0; i < rootMoves.size(); i++) {
            RootMove rootMove = rootMoves.get(i);
            float threshold = i < lines ? -Expectiminimax.INFINITY : rootMoves.get(lines - 1).value;
            float value = rootMove.positional
                    + search.value(rootMove.from, rootMove.to, depth + 1, threshold - rootMove.positional);
            if (search.hasStopped()) {
                rootMoves
                        .subList(0, Math.min(lines, rootMoves.size()))
                        .sort(Comparator.comparingDouble(best -> -best.value));
                return false;
            }
            rootMove.value = value;
            if (value > threshold + 1e-5f) {
                for (int place = i; place > 0 && rootMoves.get(place - 1).value < value; place--) {
                    Collections.swap(rootMoves, place, place - 1);
                }
            }
        }
        return true;
    }
}
