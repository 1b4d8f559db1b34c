package io.turnwise.bots.ismcts;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.bots.HiddenBot;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import org.junit.jupiter.api.Test;

class IsmctsBotTest {
    private static final Game BARRAGE = Games.find("stratego-barrage").orElseThrow();
    private static final Observation FLAG_IN_REACH =
            (Observation) Line.from(BARRAGE, "10/10/10/10/2**2**2/2**2**2/f9/M9/10/F2Y4g1 b")
                    .play("i1-j1")
                    .knowledge(Seat.FIRST);

    private final HiddenBot bot = new IsmctsBot();

    @Test
    void takesTheOnlyPieceThatCanBeTheFlag() {
        assertThat(bot.choose(FLAG_IN_REACH, 6, 1, Deadline.inMillis(60_000)).move())
                .isEqualTo("a3-a4");
    }

    @Test
    void aSeedRepeatsALevel() {
        assertThat(bot.choose(FLAG_IN_REACH, 2.5, 7, Deadline.inMillis(60_000)))
                .isEqualTo(bot.choose(FLAG_IN_REACH, 2.5, 7, Deadline.inMillis(60_000)));
    }

    @Test
    void answersWithALegalMoveWhenThereIsNoTime() {
        Choice choice = bot.choose(FLAG_IN_REACH, 10, 1, Deadline.inMillis(-1));

        assertThat(choice.nodes()).isZero();
        assertThat(choice.move()).isIn(FLAG_IN_REACH.legalMoves());
    }
}
