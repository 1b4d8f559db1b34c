package io.turnwise.games.morris;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MorrisTest {
    private final Game morris = new NineMensMorris();
    private final Game churrPurr = new ChurrPurr();

    @TestFactory
    Stream<DynamicTest> morrisAgreesWithTheReferenceData() {
        return Conformance.tests(morris);
    }

    @TestFactory
    Stream<DynamicTest> churrPurrAgreesWithTheReferenceData() {
        return Conformance.tests(churrPurr);
    }

    @Test
    void gridlockLosesInMorrisAndDrawsInChurrPurr() {
        String cornered = "WBW......B....B......WBW w 0 0";

        assertThat(morris.parse(cornered).result()).isEqualTo(Result.win(Seat.SECOND, Result.Reason.NO_MOVES));
        assertThat(churrPurr.parse(cornered).result()).isEqualTo(Result.draw(Result.Reason.NO_MOVES));
    }

    @Test
    void aMillAgainstProtectedTokensRemovesOneOnlyInMorris() {
        String allProtected = "WW...................BBB w 3 3";

        assertThat(Line.from(morris, allProtected).legalMoves())
                .contains("g7xa1", "g7xd1", "g7xg1")
                .doesNotContain("g7");
        assertThat(Line.from(churrPurr, allProtected).legalMoves())
                .contains("g7")
                .noneMatch(move -> move.contains("x"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "........................ w 9   | a digit for each hand",
                "....................... w 9 9  | 24 points, not 23",
                ".X...................... w 9 9 | d7 holds 'X'",
                "........................ w 8 9 | the hands must be equal",
                "........................ b 9 9 | one more than White's",
                "W....................... w 9 9 | White needs from 2 to 9 tokens on the board and in hand, not 10",
                "WWW...................BB w 0 0 | Black needs from 3"
            })
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> morris.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }
}
