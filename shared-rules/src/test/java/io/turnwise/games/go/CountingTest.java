package io.turnwise.games.go;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Count;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountingTest {
    /** Black has columns a to e, with two dead stones on a1 and a2, and White has the rest. */
    private static final String SETTLED = "4xo3/4xo3/4xo3/4xo3/4xo3/4xo3/4xo3/o3xo3/o3xo3 b";

    @ParameterizedTest
    @CsvSource({"area, 45, 43.5, Black wins by 1.5 points", "territory, 38, 33.5, Black wins by 4.5 points"})
    void namingOneStoneTakesOffItsChain(String scoring, double black, double white, String detail) {
        Line counted = stopped(scoring).withDead(List.of("A1"));
        Count count = counted.counted();

        assertThat(count.dead()).containsExactly("a1", "a2");
        assertThat(count.territory(Seat.FIRST)).hasSize(36).contains("a1");
        assertThat(List.of(count.firstPoints(), count.secondPoints())).containsExactly(black, white);
        assertThat(counted.resultDetail()).isEqualTo(detail);
    }

    @Test
    void anEmptyPointCannotBeDead() {
        assertThatThrownBy(() -> stopped("area").count(List.of("b1"))).hasMessage("there is no stone on 'b1'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"area", "territory"})
    void provingThatAChainIsDeadCostsNothing(String scoring) {
        Line stopped = stopped(scoring);
        Line proved = stopped.resume().playAll(List.of("b1", "pass", "b2", "pass", "a3", "pass", "pass"));

        assertThat(proved.score()).hasValue(stopped.count(List.of("a1")).score());
    }

    @Test
    void beforeAnyResumptionAStoneInOnesOwnTerritoryCostsAPoint() {
        Line filled = stopped("territory").upTo(0).playAll(List.of("b1", "pass", "b2", "pass", "a3", "pass", "pass"));

        assertThat(filled.score()).hasValue(1.5);
    }

    @Test
    void stonesAreNotGivenBackWhereTheEnemyCameToLive() {
        Line early = Line.start(stopped("territory").game()).playAll(List.of("e5", "pass", "pass"));

        assertThat(early.resume().playAll(List.of("c3", "g7", "pass", "pass")).score())
                .hasValue(-6.5);
    }

    private static Line stopped(String scoring) {
        return Line.from(new Go().with(Map.of("size", 9, "scoring", scoring)), SETTLED)
                .playAll(List.of("pass", "pass"));
    }
}
