package io.turnwise.games.jungle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Perft;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JungleTest {
    private final Game jungle = new Jungle();

    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(jungle);
    }

    @ParameterizedTest
    @CsvSource({
        "3C3/7/r6/7/7/7/7/7/7 b, FIRST, GOAL",
        "3C3/7/r6/7/7/7/7/7/7 w, FIRST, GOAL",
        "7/7/r6/7/7/7/7/7/7 w, SECOND, NO_MOVES",
        "7/7/r6/7/7/7/7/7/7 b, SECOND, NO_MOVES",
        "7/7/7/7/7/7/7/l6/Ct5 w, SECOND, NO_MOVES"
    })
    void aPositionMayBeFinishedFromTheStart(String text, Seat winner, Result.Reason reason) {
        assertThat(jungle.parse(text).result()).isEqualTo(Result.win(winner, reason));
        assertThat(Perft.count(jungle.parse(text), 1)).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "l6/7/7/7/7/7/7/7/TT5 w    | 'T' on b1 is its side's second",
                "l6/7/7/7/1T5/7/7/7/7 w    | 'T' on b5 is in the water",
                "l6/7/7/7/7/7/7/7/3T3 w    | 'T' on d1 is in its own den",
                "3T3/7/7/7/7/7/7/7/3l3 w   | both dens",
                "7/7/7/7/7/7/7/7/7 w       | empty"
            },
            quoteCharacter = '"')
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> jungle.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }
}
