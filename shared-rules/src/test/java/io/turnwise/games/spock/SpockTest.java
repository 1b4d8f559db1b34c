package io.turnwise.games.spock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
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

    @Test
    void aConvertedPieceIsNotCountedAsCaptured() {
        View converted = Line.from(spock, "2s2/5/1p3/5/2S2 w").play("c1-b3").view(Viewer.SPECTATOR);
        View taken = Line.start(spock).play("a1-a4").view(Viewer.SPECTATOR);

        assertThat(converted.captured().of(Seat.SECOND)).isEmpty();
        assertThat(taken.captured().of(Seat.SECOND)).isEqualTo(Map.of(0, 1));
    }
}
