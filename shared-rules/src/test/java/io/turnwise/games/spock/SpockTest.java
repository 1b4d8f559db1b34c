package io.turnwise.games.spock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpockTest {
    private final Game spock = Games.find("spock").orElseThrow();

    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(spock);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pxsxp/rrrrr/5/RRRRR/PXSXP     | the side to move",
                "pxsxp/rrrrr/RRRRR/PXSXP w     | 5 ranks, not 4",
                "pxsxp/rrrrr/6/RRRRR/PXSXP w   | rank 3 must have exactly 5",
                "pxsxp/rrrrr/2K2/RRRRR/PXSXP w | rank 3 holds 'K'",
                "pxxxp/rrrrr/5/RRRRR/PXSXP w   | at least one Spock"
            })
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> spock.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "an undefended Rock,                  s4/5/r4/5/P3S w,                a1-a3,   1",
        "a Rock cannot take back,             s4/1r3/r4/5/P3S w,              a1-a3,   1",
        "Scissors can,                        s4/1x3/r4/5/P3S w,              a1-a3,  -4",
        "and do so over a friend,             s1x2/1r3/r4/5/P3S w,            a1-a3,  -4",
        "but not over an enemy,               s1x2/1R3/r4/5/P3S w,            a1-a3,   1",
        "a Spock takes back by converting,    1s3/5/r4/5/P3S w,               a1-a3, -12",
        "a conversion counts twice,           s4/5/3r1/5/4S w,                e1-d3,   3",
        "nothing follows the last Spock,      1x3/s4/5/5/P3S w,               a1-a4,   8"
    })
    void anExchangeIsPlayedOut(String what, String text, String move, int gain) {
        Position position = spock.parse(text);

        assertThat(position.exchange(position.parseMove(move), new int[] {1, 2, 4, 5, 8}))
                .as(what)
                .isEqualTo(gain);
        assertThat(position.text()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"c1-b3, true", "c1-d3, false", "c1-a2, true", "b3-b4, false"})
    void meetingAnEnemyIsForcingAndSoIsMakingASpock(String move, boolean forcing) {
        Position position = spock.parse("4s/5/1P1R1/r4/2S2 w");

        assertThat(position.isForcing(position.parseMove(move))).isEqualTo(forcing);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "ignoring the Paper,        p2s1/5/1P3/1R3/S4 w, b2-c2, true",
        "shielding the Spock,       p2s1/5/1P3/1R3/S4 w, b2-a2, false",
        "making a second,           p2s1/5/1P3/1R3/S4 w, a1-b3, false",
        "taking the last one first, p2s1/5/3P1/5/S4 w,   d3-d5, false",
        "giving up the shield,      p2s1/5/5/R4/S4 w,    a2-b2, true",
        "leaping into an attack,    1p1s1/5/1R3/5/S4 w,  a1-b3, true",
        "converting the attacker,   3s1/5/1s3/5/S4 w,    a1-b3, false"
    })
    void aMoveLosesAtOnceIfItLeavesTheLastSpockToBeTaken(String what, String text, String move, boolean loses) {
        Position position = spock.parse(text);

        assertThat(position.losesAtOnce(position.parseMove(move))).as(what).isEqualTo(loses);
    }

    @Test
    void aConvertedPieceIsNotCountedAsCaptured() {
        View converted = Line.from(spock, "2s2/5/1p3/5/2S2 w").play("c1-b3").view(Viewer.SPECTATOR);
        View taken = Line.start(spock).play("a1-a4").view(Viewer.SPECTATOR);

        assertThat(converted.captured().of(Seat.SECOND)).isEmpty();
        assertThat(taken.captured().of(Seat.SECOND)).isEqualTo(Map.of(0, 1));
    }
}
