package io.turnwise.training.nnue;

import static io.turnwise.training.Fixtures.game;
import static io.turnwise.training.Fixtures.listener;
import static io.turnwise.training.Fixtures.randomGame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.turnwise.bots.nnue.Evaluator;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.training.TrainingListener;
import io.turnwise.training.TrainingRun;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    private static final Game SPOCK = game("spock");

    private static final TrainingListener SILENT = listener(line -> {});

    @TempDir
    Path folder;

    private Checkpoint open() throws IOException {
        Map<String, String> settings = Map.of("width", "4", "nodes", "1", "replay", "25000");
        return new Checkpoint(new TrainingRun(SPOCK, folder, Duration.ZERO, 1, 1, settings, SILENT));
    }

    private static byte[] stored(String name) throws IOException {
        try (InputStream in = CheckpointTest.class.getResourceAsStream("format-1/" + name)) {
            return in.readAllBytes();
        }
    }

    private static int score(Network network, Line line) {
        var evaluator = new Evaluator(network, 1);
        evaluator.reset(line.position());
        return evaluator.score(line.position());
    }

    @Test
    void aCheckpointOfOneViewGoesOnFromTheSameNetwork() throws IOException {
        Files.write(folder.resolve("spock.checkpoint"), stored("spock.checkpoint"));
        Network saved = Network.fromBytes(SPOCK, stored("spock.weights"));

        open().save();

        NnueLearner learner = open().learner();
        assertThat(learner.rounds()).isEqualTo(6);
        assertThat(randomGame(SPOCK, 1))
                .anyMatch(line -> Math.abs(score(saved, line)) > 30)
                .allSatisfy(
                        line -> assertThat(score(learner.network(), line)).isCloseTo(score(saved, line), within(3)));
    }

    @Test
    void aResumedTrainingLearnsExactlyWhatAnUnbrokenOneDoes() throws IOException {
        Checkpoint unbroken = open();
        for (int round = 0; round < 5; round++) {
            unbroken.learner().round(0, Runnable::run);
            unbroken.save();
        }
        Checkpoint resumed = open();

        unbroken.learner().round(0, Runnable::run);
        resumed.learner().round(0, Runnable::run);

        assertThat(resumed.learner().network().toBytes())
                .isEqualTo(unbroken.learner().network().toBytes());
        assertThat(folder.resolve("spock.replay/0.samples")).doesNotExist();
    }

    @Test
    void positionsThatAreCutOffAreNamed() throws IOException {
        Checkpoint checkpoint = open();
        checkpoint.learner().round(0, Runnable::run);
        checkpoint.save();
        Files.write(folder.resolve("spock.replay/0.samples"), new byte[3]);

        assertThatThrownBy(this::open).hasMessageContaining("0.samples is cut off");
    }
}
