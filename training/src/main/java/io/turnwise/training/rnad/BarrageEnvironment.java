package io.turnwise.training.rnad;

import io.turnwise.bots.Deadline;
import io.turnwise.bots.army.ArmyPlayer;
import io.turnwise.bots.army.ArmyRules;
import io.turnwise.bots.army.SearchSettings;
import io.turnwise.bots.army.Weights;
import io.turnwise.bots.barrage.BarrageFeatures;
import io.turnwise.bots.barrage.Decision;
import io.turnwise.bots.barrage.PieceNetwork;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Barrage, with the search bot's set-ups, its beliefs as inputs, and that bot as the teacher. */
final class BarrageEnvironment implements GameEnvironment {
    private static final SearchSettings TEACHER = SearchSettings.ofNodes(256);
    private static final long TIMEOUT_MILLIS = 3_600_000;

    private final HiddenGame game;

    BarrageEnvironment(HiddenGame game) {
        this.game = game;
    }

    @Override
    public Network network(RandomGenerator random) {
        return TrainablePieceNetwork.random(BarrageFeatures.COUNT, PieceNetwork.BARRAGE_WIDTH, random);
    }

    @Override
    public Hyperparameters hyperparameters() {
        return Hyperparameters.BARRAGE;
    }

    @Override
    public String setUp(Seat seat, RandomGenerator random) {
        return ArmyRules.of(game).setUp(random);
    }

    @Override
    public Decision decision(Observation observation) {
        return BarrageFeatures.of(
                ArmyPlayer.after(observation, Weights.shipped(game)).view(), observation.legalMoves());
    }

    @Override
    public Episode begin(RandomGenerator random) {
        return new Match(random);
    }

    private final class Match extends GameEpisode {
        private final List<ArmyPlayer> players;

        Match(RandomGenerator random) {
            super(game, BarrageEnvironment.this, random);
            players = Stream.of(Seat.values())
                    .map(seat -> new ArmyPlayer(game, Weights.shipped(game), seat, board(seat)))
                    .toList();
        }

        @Override
        void witness(Seat seat, Turn turn) {
            players.get(seat.ordinal()).witness(turn);
        }

        @Override
        Decision decision(Seat seat, List<String> legalMoves) {
            return BarrageFeatures.of(players.get(seat.ordinal()).view(), legalMoves);
        }

        @Override
        public int teachersMove(long seed) {
            List<String> legalMoves = legalMoves();
            return legalMoves.indexOf(players.get(mover())
                    .choose(legalMoves, TEACHER, seed, Deadline.inMillis(TIMEOUT_MILLIS))
                    .move());
        }
    }
}
