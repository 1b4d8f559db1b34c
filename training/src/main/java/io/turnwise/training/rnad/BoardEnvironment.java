package io.turnwise.training.rnad;

import static java.util.Objects.requireNonNull;

import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.History;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Any {@link HiddenGame} as an {@link Environment}. Set-ups are drawn at random and are not learnt. */
public final class BoardEnvironment implements Environment {
    private static final int WIDTH = 15;

    private final HiddenGame game;
    private final BoardFeatures features;

    public BoardEnvironment(HiddenGame game) {
        this.game = game;
        features = new BoardFeatures(game.description());
    }

    @Override
    public Shape shape() {
        return new Shape(BoardFeatures.COUNT, game.description().pieces().size() + 1, WIDTH);
    }

    /** The decision that the observer faces, with its moves in the order of the legal ones. */
    public Decision decision(Observation observation) {
        List<Turn> fights = observation.boardTurns().stream()
                .filter(turn -> turn.combat() != null)
                .toList();
        return features.of(observation.seat(), observation.view().board(), fights, observation.legalMoves());
    }

    @Override
    public Episode begin(RandomGenerator random) {
        HiddenPosition position = game.start();
        for (Seat seat : Seat.values()) {
            if (position.awaitsSetup(seat)) {
                position.setUp(seat, game.randomSetup(seat, random));
            }
        }
        return new Match(position);
    }

    private final class Match implements Episode {
        private final HiddenPosition position;
        private final History history;
        private final MoveList moves = new MoveList();

        /** By seat, the attacks as it witnessed them. */
        private final List<List<Turn>> fights = List.of(new ArrayList<>(), new ArrayList<>());

        Match(HiddenPosition position) {
            this.position = position;
            history = new History(game.drawRules(), position.hash());
        }

        @Override
        public boolean isOver() {
            return history.result(position) != null;
        }

        @Override
        public double payoff() {
            return 2 * requireNonNull(history.result(position)).score(Seat.FIRST) - 1;
        }

        @Override
        public int mover() {
            return position.toMove().ordinal();
        }

        @Override
        public Decision decision() {
            position.legalMoves(moves);
            var texts = new String[moves.size()];
            Arrays.setAll(texts, i -> position.moveText(moves.get(i)));
            Seat seat = position.toMove();
            return features.of(seat, position.board(Viewer.of(seat)), fights.get(mover()), Arrays.asList(texts));
        }

        @Override
        public void play(int move) {
            for (Seat seat : Seat.values()) {
                Turn turn = position.witness(moves.get(move), Viewer.of(seat));
                if (turn.combat() != null) {
                    fights.get(seat.ordinal()).add(turn);
                }
            }
            history.make(position, moves.get(move));
        }
    }
}
