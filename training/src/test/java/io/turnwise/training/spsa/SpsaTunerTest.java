package io.turnwise.training.spsa;

import static io.turnwise.training.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.army.Weights;
import io.turnwise.rules.HiddenGame;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class SpsaTunerTest {

    @Test
    void tuningMendsASpoiltWeight() throws IOException {
        Weights reckless = Weights.parse("aggression=3");
        var tuner = new SpsaTuner((HiddenGame) game("stratego-barrage"), reckless, 128, 1);
        for (int step = 0; step < 150; step++) {
            tuner.step(0.1, 1);
        }

        var tuned = new Properties();
        tuned.load(new StringReader(tuner.weights().text()));
        assertThat(Double.parseDouble(tuned.getProperty("aggression"))).isLessThan(2);
    }
}
