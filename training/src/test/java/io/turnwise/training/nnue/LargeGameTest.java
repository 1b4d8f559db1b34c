package io.turnwise.training.nnue;

import static io.turnwise.training.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Position;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LargeGameTest {
    private static final Game KO_SHOGI = game("ko-shogi");
    private static final Features FEATURES = new Features(KO_SHOGI);
    private static final int WIDTH = 4;

    private static Model countingPieces() {
        var values = new double[FEATURES.kinds()];
        Arrays.fill(values, 1);
        var model = new Model(FEATURES, WIDTH, 1);
        model.startFrom(values);
        return model;
    }

    private static Position with(String rank) {
        return KO_SHOGI.parse("ge18/" + "19/".repeat(8) + rank + "/" + "19/".repeat(8) + "GE18 w");
    }

    private static int score(Network network, Position position) {
        var evaluator = new Evaluator(network, 1);
        evaluator.reset(position);
        return evaluator.score(position);
    }

    @Test
    void trainingStartsFromTheGivenValues() {
        Network network = countingPieces().toNetwork();
        int pawn = network.pieceValue(with("PA18").pieceAt(9 * 19));

        assertThat(score(network, with("PAPAPA15pa")))
                .isBetween(2 * pawn - 2, 2 * pawn + 2)
                .isPositive();
    }

    @Test
    void sparseUpdatesLearnWhereAPieceStandsAndSurviveACheckpoint() throws IOException {
        var centre = new Sample(FEATURES, with("9PA9"));
        centre.setTarget(0.8);
        var edge = new Sample(FEATURES, with("PA18"));
        edge.setTarget(0.3);
        Model model = countingPieces();

        model.fit(List.of(centre, edge), 100, 0.2, new SplittableRandom(1));

        Network network = model.toNetwork();
        assertThat(score(network, with("9PA9"))).isGreaterThan(score(network, with("PA18")) + 5);
        var bytes = new ByteArrayOutputStream();
        model.write(new DataOutputStream(bytes));
        var resumed = new Model(FEATURES, WIDTH, 2);
        resumed.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));
        assertThat(resumed.toNetwork().toBytes()).isEqualTo(network.toBytes());
    }

    @Test
    void aKindThatMovesAndShootsMoreStartsOutWorthMore() {
        double[] values = Mobility.relativeValues(KO_SHOGI, 1);
        List<String> kinds = KO_SHOGI.description().pieces();

        assertThat(Stream.of("pawn", "cannon", "chariot-unit", "gun-carriage")
                        .map(kind -> values[kinds.indexOf(kind)])
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
