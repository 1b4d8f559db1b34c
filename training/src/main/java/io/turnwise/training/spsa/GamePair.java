package io.turnwise.training.spsa;

import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.army.ArmyPlayer;
import io.turnwise.bots.army.ArmyRules;
import io.turnwise.bots.army.SearchSettings;
import io.turnwise.bots.army.Weights;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Quick games between two sets of weights, each side told only what its seat witnesses. */
final class GamePair {
    private static final long TIMEOUT_MILLIS = 3_600_000;

    private GamePair() {}

    record Side(Weights weights, SearchSettings settings) {}

    /** The first side's mean score over two games from the same set-ups, with the seats exchanged. */
    static double pair(HiddenGame game, Side one, Side other, long seed) {
        var random = new SplittableRandom(seed);
        HiddenPosition start = game.start();
        for (Seat seat : Seat.values()) {
            start.setUp(seat, ArmyRules.of(game).setUp(random));
        }
        return (play(game, start.copy(), List.of(one, other), random).score(Seat.FIRST)
                        + play(game, start, List.of(other, one), random).score(Seat.SECOND))
                / 2;
    }

    private static Result play(HiddenGame game, HiddenPosition position, List<Side> sides, RandomGenerator random) {
        List<ArmyPlayer> players = Stream.of(Seat.values())
                .map(seat -> new ArmyPlayer(
                        game, sides.get(seat.ordinal()).weights(), seat, position.board(Viewer.of(seat))))
                .toList();
        var history = new History(game.drawRules(), position.hash());
        var moves = new MoveList();
        Deadline deadline = Deadline.inMillis(TIMEOUT_MILLIS);
        Result result;
        while ((result = history.result(position)) == null) {
            position.legalMoves(moves);
            var texts = new String[moves.size()];
            Arrays.setAll(texts, i -> position.moveText(moves.get(i)));
            int mover = position.toMove().ordinal();
            Choice choice = players.get(mover)
                    .choose(Arrays.asList(texts), sides.get(mover).settings(), random.nextLong(), deadline);
            long move = position.parseMove(choice.move());
            boolean attack = position.victim(move) != Pieces.NONE;
            for (Seat seat : Seat.values()) {
                players.get(seat.ordinal()).witness(position.witness(move, Viewer.of(seat)));
            }
            history.make(position, move);
            for (int seat = 0; attack && seat < 2; seat++) {
                players.get(seat).observeBoard(position.board(Viewer.of(Seat.of(seat))));
            }
        }
        return result;
    }
}
