package io.turnwise.games.jungle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Perft;
import io.turnwise.rules.Position;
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

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "an undefended dog,            6l/7/7/7/7/7/d6/P6/7 w,      a2-a3,  3",
        "a wolf cannot take back,      6l/7/7/7/7/w6/d6/P6/7 w,     a2-a3,  3",
        "a tiger can,                  6l/7/7/7/7/t6/d6/P6/7 w,     a2-a3, -2",
        "unless it is taken in turn,   6l/7/7/7/7/t6/dL5/P6/7 w,    a2-a3,  3",
        "a lion jumps to take back,    7/7/7/7/7/d2l3/P6/7/7 w,     a3-a4, -2",
        "but not over a rat,           7/7/7/7/7/dR1l3/P6/7/7 w,    a3-a4,  3",
        "a cat guards its trap,        7/2c4/3L3/7/7/7/7/7/R6 w,    d7-d8, -7",
        "entering the den is safe,     2c4/3L3/7/7/7/7/7/7/7 w,     d8-d9,  0"
    })
    void anExchangeIsPlayedOut(String what, String text, String move, int gain) {
        Position position = jungle.parse(text);

        assertThat(position.exchange(position.parseMove(move), new int[] {1, 2, 3, 4, 5, 6, 7, 8}))
                .as(what)
                .isEqualTo(gain);
        assertThat(position.text()).isEqualTo(text);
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
