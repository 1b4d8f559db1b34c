package io.turnwise.training.nnue;

import static io.turnwise.training.Fixtures.game;
import static io.turnwise.training.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Features;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NnueLearnerTest {
    private static final Game TURNOVER = game("turnover");
    private static final int WIDTH = 64;

    @Test
    void theFirstRoundsSilenceNoNeuron() {
        var learner = new NnueLearner(TURNOVER, new Features(TURNOVER), new LearnerSettings(WIDTH, 30, 100_000, 0), 1);
        for (int round = 0; round < 4; round++) {
            learner.round(0, Runnable::run);
        }

        Network network = learner.network();
        List<Line> lines = randomGame(TURNOVER, 1);
        assertThat(IntStream.range(0, WIDTH)).allMatch(neuron -> fires(alone(network, neuron), lines));
    }

    private static boolean fires(Network network, List<Line> lines) {
        var evaluator = new Evaluator(network, 1);
        return lines.stream().anyMatch(line -> {
            evaluator.reset(line.position());
            return evaluator.score(line.position()) != 0;
        });
    }

    /** The network without its other neurons' outputs, which follow the file's header and piece values. */
    private static Network alone(Network network, int neuron) {
        ByteBuffer file = ByteBuffer.wrap(network.toBytes());
        int outputs = 5 * Integer.BYTES + Short.BYTES * network.features().kinds();
        for (int i = 0; i < 2 * WIDTH; i++) {
            if (i % WIDTH != neuron) {
                file.putShort(outputs + Short.BYTES * i, (short) 0);
            }
        }
        return Network.fromBytes(TURNOVER, file.array());
    }
}
