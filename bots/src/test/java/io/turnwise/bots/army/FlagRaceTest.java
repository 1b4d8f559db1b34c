package io.turnwise.bots.army;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import org.junit.jupiter.api.Test;

/** The Flag on a1 is sealed in. A Miner on a7 and a General on b6 are known, and a Colonel on f2 and the Spy guard. */
class FlagRaceTest {
    private static final Game GAME = Games.find("stratego").orElseThrow();
    private static final Grid GRID = ArmyRules.of(GAME).geometry.grid;

    private final PieceTracker tracker = new PieceTracker(
            ArmyRules.of(GAME),
            Seat.FIRST,
            Line.from(GAME, "9f/10/10/n9/1g**2**2/2**2**2/10/2Y7/B4C4/FB8 w")
                    .view(Viewer.REFEREE)
                    .board());
    private final FlagRace race = new FlagRace(tracker, new Beliefs(tracker, Weights.untuned()), Weights.untuned());

    private float relief(String move) {
        return race.reliefByMove(GRID.from(move), GRID.to(move));
    }

    @Test
    void onlyAMinerThreatensASealedFlag() {
        assertThat(race.riskFrom(GRID.square("a7"))).isPositive();
        assertThat(race.riskFrom(GRID.square("b6"))).isZero();
    }

    @Test
    void aPieceThatCanStopItGainsByComingHome() {
        assertThat(relief("f2-e2")).isPositive();
        assertThat(relief("f2-g2")).isNegative();
        assertThat(race.riskWithout(GRID.square("f2"))).isGreaterThan(-relief("f2-g2"));
    }

    @Test
    void aPieceThatCannotCountsForNothing() {
        assertThat(relief("c3-b3")).isZero();
        assertThat(race.riskWithout(GRID.square("c3"))).isZero();
    }
}
