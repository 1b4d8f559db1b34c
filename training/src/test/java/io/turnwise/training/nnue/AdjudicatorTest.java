package io.turnwise.training.nnue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjudicatorTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "level and stalled,             true,     0, 30, true",
        "level but making progress,     true,     0,  2, false",
        "stalled where that must go on, false,    0, 30, false",
        "won,                           false, 2000,  2, true"
    })
    void aGameIsSettledOnceItHasNothingToTeach(
            String what, boolean endsLevelGames, int score, int quietPlies, boolean settled) {
        var adjudicator = new Adjudicator(endsLevelGames);

        assertThat(adjudicator.isSettled(score, quietPlies)).isFalse();
        assertThat(IntStream.range(0, 20).anyMatch(ply -> adjudicator.isSettled(score, quietPlies)))
                .as(what)
                .isEqualTo(settled);
    }
}
