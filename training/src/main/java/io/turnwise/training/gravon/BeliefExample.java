package io.turnwise.training.gravon;

import io.turnwise.bots.army.ArmyPlayer;
import io.turnwise.bots.army.Evidence;
import io.turnwise.bots.army.Factors;
import io.turnwise.bots.army.Weights;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** What a player knew of the hidden enemies before one move, and what each of them really was. */
@SuppressWarnings("ArrayRecordComponent")
record BeliefExample(Evidence evidence, int[] truth) implements Example {
    /** Turns that are close together teach much the same. */
    private static final int PLIES_PER_EXAMPLE = 15;

    /**
     * Examples from random turns of a game, up to its first move that our rules ban.
     *
     * @throws IllegalArgumentException if it does not start from this game's armies
     */
    static List<BeliefExample> from(HiddenGame game, GravonGame record, RandomGenerator random) {
        HiddenPosition position = game.parse(record.position());
        Position start = position.copy();
        List<ArmyPlayer> players = Stream.of(Seat.values())
                .map(seat -> new ArmyPlayer(game, Weights.shipped(game), seat, position.board(Viewer.of(seat))))
                .toList();
        var examples = new ArrayList<BeliefExample>();
        for (String text : record.moves()) {
            long move = position.result() == null ? position.parseMove(text) : Position.NO_MOVE;
            if (move == Position.NO_MOVE) {
                break;
            }
            if (random.nextInt(PLIES_PER_EXAMPLE) == 0) {
                examples.add(of(players.get(position.toMove().ordinal()).evidence(), start));
            }
            for (Seat seat : Seat.values()) {
                players.get(seat.ordinal()).witness(position.witness(move, Viewer.of(seat)));
            }
            position.make(move);
        }
        return examples;
    }

    private static BeliefExample of(Evidence evidence, Position start) {
        if (evidence.pieces().stream().anyMatch(piece -> piece.home() < 0)) {
            throw new IllegalArgumentException("an army is not whole");
        }
        return new BeliefExample(
                evidence,
                evidence.pieces().stream()
                        .mapToInt(piece -> Pieces.kind(start.pieceAt(piece.home())))
                        .toArray());
    }

    @Override
    public int choices() {
        return truth.length;
    }

    @Override
    public double loss(Factors factors, double[] gradient) {
        float[][] probabilities = evidence.probabilities(factors);
        double loss = 0;
        for (int piece = 0; piece < truth.length; piece++) {
            float[] errors = probabilities[piece];
            loss -= Math.log(errors[truth[piece]]);
            errors[truth[piece]]--;
            for (int feature : evidence.pieces().get(piece).features()) {
                for (int kind = 0; kind < errors.length; kind++) {
                    gradient[errors.length * feature + kind] += errors[kind];
                }
            }
        }
        return loss;
    }
}
