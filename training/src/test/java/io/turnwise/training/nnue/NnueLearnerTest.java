package io.turnwise.training.nnue;

import static io.turnwise.training.Fixtures.game;
import static io.turnwise.training.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.nnue.Evaluator;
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
        var learner = new NnueLearner(TURNOVER, WIDTH, 30, 1);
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
            return evaluator.score() != 0;
        });
    }

    /** The network without its other neurons. In a game without patterns their weights end the file. */
    private static Network alone(Network network, int neuron) {
        ByteBuffer file = ByteBuffer.wrap(network.toBytes());
        int weights = network.features().rows() * WIDTH;
        for (int i = 0; i < weights; i++) {
            if (i % WIDTH != neuron) {
                file.putShort(file.capacity() - Short.BYTES * (weights - i), (short) 0);
            }
        }
        return Network.fromBytes(TURNOVER, file.array());
    }
}
