package io.turnwise.training.rnad;

import static java.util.Objects.requireNonNull;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.rules.Board;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** A match under the referee. A subclass is told only what each seat sees, and makes its decisions from that. */
abstract class GameEpisode implements Environment.Episode {
    private final HiddenPosition position;
    private final History history;
    private final MoveList moves = new MoveList();

    GameEpisode(HiddenGame game, GameEnvironment environment, RandomGenerator random) {
        position = game.start();
        for (Seat seat : Seat.values()) {
            if (position.awaitsSetup(seat)) {
                position.setUp(seat, environment.setUp(seat, random));
            }
        }
        history = new History(game.drawRules(), position.hash());
    }

    abstract void witness(Seat seat, Turn turn);

    abstract Decision decision(Seat seat, List<String> legalMoves);

    final Board board(Seat seat) {
        return position.board(Viewer.of(seat));
    }

    final List<String> legalMoves() {
        position.legalMoves(moves);
        var texts = new String[moves.size()];
        Arrays.setAll(texts, i -> position.moveText(moves.get(i)));
        return Arrays.asList(texts);
    }

    @Override
    public final boolean isOver() {
        return history.result(position) != null;
    }

    @Override
    public final double payoff() {
        return 2 * requireNonNull(history.result(position)).score(Seat.FIRST) - 1;
    }

    @Override
    public final int mover() {
        return position.toMove().ordinal();
    }

    @Override
    public final Decision decision() {
        return decision(position.toMove(), legalMoves());
    }

    @Override
    public final void play(int move) {
        for (Seat seat : Seat.values()) {
            witness(seat, position.witness(moves.get(move), Viewer.of(seat)));
        }
        history.make(position, moves.get(move));
    }
}
