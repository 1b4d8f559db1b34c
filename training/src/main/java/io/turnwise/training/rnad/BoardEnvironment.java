package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Any hidden game, known only by its boards and move texts, with set-ups drawn at random. */
final class BoardEnvironment implements GameEnvironment {
    private static final int WIDTH = 15;

    private final HiddenGame game;
    private final BoardFeatures features;

    BoardEnvironment(HiddenGame game) {
        this.game = game;
        features = new BoardFeatures(game.description());
    }

    @Override
    public Network network(RandomGenerator random) {
        int heads = game.description().pieces().size() + 1;
        return ShallowNetwork.random(new ShallowNetwork.Shape(BoardFeatures.COUNT, heads, WIDTH), random);
    }

    @Override
    public Hyperparameters hyperparameters() {
        return Hyperparameters.BOARD;
    }

    @Override
    public String setUp(Seat seat, RandomGenerator random) {
        return game.randomSetup(seat, random);
    }

    @Override
    public Decision decision(Observation observation) {
        List<Turn> fights = observation.boardTurns().stream()
                .filter(turn -> turn.combat() != null)
                .toList();
        return features.of(observation.seat(), observation.view().board(), fights, observation.legalMoves());
    }

    @Override
    public Episode begin(RandomGenerator random) {
        return new Match(random);
    }

    private final class Match extends GameEpisode {
        /** By seat, the attacks as it witnessed them. */
        private final List<List<Turn>> fights = List.of(new ArrayList<>(), new ArrayList<>());

        Match(RandomGenerator random) {
            super(game, BoardEnvironment.this, random);
        }

        @Override
        void witness(Seat seat, Turn turn) {
            if (turn.combat() != null) {
                fights.get(seat.ordinal()).add(turn);
            }
        }

        @Override
        Decision decision(Seat seat, List<String> legalMoves) {
            return features.of(seat, board(seat), fights.get(seat.ordinal()), legalMoves);
        }
    }
}
