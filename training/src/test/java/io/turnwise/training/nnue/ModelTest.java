package io.turnwise.training.nnue;

import static io.turnwise.training.Fixtures.game;
import static io.turnwise.training.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.turnwise.bots.alphabeta.Score;
import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ModelTest {
    private static final Game SPOCK = game("spock");

    /** A made-up worth that no count of pieces gives: holding the centre, and having more pieces. */
    private static double worth(Position position) {
        double logOdds = 0;
        for (int cell = 0; cell < 25; cell++) {
            int piece = position.pieceAt(cell);
            double weight = piece == Pieces.NONE ? 0 : cell == 12 ? 1 : 0.2;
            logOdds += Pieces.owner(piece) == position.toMove() ? weight : -weight;
        }
        return 1 / (1 + Math.exp(-logOdds));
    }

    private static List<Position> positions(long firstSeed, int games) {
        return LongStream.range(firstSeed, firstSeed + games)
                .boxed()
                .flatMap(seed -> randomGame(SPOCK, seed).stream().map(Line::position))
                .toList();
    }

    @Test
    void theRoundedNetworkPredictsPositionsThatItHasNotSeen() {
        var features = new Features(SPOCK);
        var samples = new ArrayList<Sample>();
        for (Position position : positions(0, 100)) {
            var sample = new Sample(features, position);
            sample.setTarget(worth(position));
            samples.add(sample);
        }
        var model = new Model(features, 16, 1);

        model.fit(samples, 400, 0.01, new SplittableRandom(1));

        var evaluator = new Evaluator(model.toNetwork(), 1);
        for (Position position : positions(100, 5)) {
            evaluator.reset(position);
            assertThat(Score.expectation(evaluator.score(position))).isCloseTo(worth(position), within(0.05));
        }
    }

    @Test
    void termsTeachWhatThePiecesAloneCannotShow() {
        Game chess = game("chess");
        var features = new Features(chess);
        Position mayCastle = chess.parse("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
        Position mayNot = chess.parse("4k3/8/8/8/8/8/8/4K2R w - - 0 1");
        List<Sample> samples = List.of(new Sample(features, mayCastle), new Sample(features, mayNot));
        samples.get(0).setTarget(0.9);
        samples.get(1).setTarget(0.4);
        var model = new Model(features, 16, 1);

        model.fit(samples, 150, 0.01, new SplittableRandom(1));

        var evaluator = new Evaluator(Network.fromBytes(chess, model.toNetwork().toBytes()), 1);
        evaluator.reset(mayCastle);
        assertThat(Score.expectation(evaluator.score(mayCastle))).isCloseTo(0.9, within(0.05));
        assertThat(Score.expectation(evaluator.score(mayNot))).isCloseTo(0.4, within(0.05));
    }
}
