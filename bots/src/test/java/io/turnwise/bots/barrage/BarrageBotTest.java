package io.turnwise.bots.barrage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.army.ArmyBot;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import org.junit.jupiter.api.Test;

class BarrageBotTest {
    private static final Game GAME = Games.find("stratego-barrage").orElseThrow();
    private static final String SETUP = "setup:FB8/N9/4Y5/S3GM3S";

    private static Knowledge opening(String enemySetup) {
        return Line.start(GAME)
                .play(Seat.FIRST, SETUP)
                .play(Seat.SECOND, enemySetup)
                .knowledge(Seat.FIRST);
    }

    private static Choice choose(Knowledge knowledge, double level) {
        return Bots.choose(knowledge, level, 1, Deadline.inMillis(600_000));
    }

    @Test
    void thePlayoutsEndOfThemselvesAndOweNothingToTheEnemysSecrets() {
        Choice choice = choose(opening("setup:8BF/10/3Y4N1/1S2MG2S1"), 10);

        assertThat(choice.failure()).isNull();
        assertThat(choice.nodes()).isGreaterThan(1000);
        assertThat(choose(opening("setup:8MS/10/3F4G1/1B2NS2Y1"), 10)).isEqualTo(choice);
    }

    @Test
    void aLowerLevelIsTheArmyBots() {
        var observation = (Observation) opening("setup:8BF/10/3Y4N1/1S2MG2S1");

        assertThat(choose(observation, 5))
                .isEqualTo(new ArmyBot().choose(observation, 5, 1, Deadline.inMillis(600_000)));
    }

    @Test
    void aNetworkSurvivesItsFileAndAnotherFileIsRefused() {
        var network = new PieceNetwork(BarrageFeatures.COUNT, PieceNetwork.BARRAGE_WIDTH);
        network.rows[network.logitOutput][3] = -1.25f;

        assertThat(PieceNetwork.fromBytes(network.toBytes()).rows[network.logitOutput])
                .isEqualTo(network.rows[network.logitOutput]);
        assertThatThrownBy(() -> PieceNetwork.fromBytes(new byte[9])).hasMessageContaining("not a whole file");
    }
}
