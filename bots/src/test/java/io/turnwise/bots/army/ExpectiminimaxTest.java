package io.turnwise.bots.army;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Deadline;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import org.junit.jupiter.api.Test;

class ExpectiminimaxTest {
    /** Of a move and the attacks that follow it, where every piece is known. */
    private static float value(String id, String position, String move) {
        Game game = Games.find(id).orElseThrow();
        Weights weights = Weights.untuned();
        var tracker = new PieceTracker(
                ArmyRules.of(game),
                Seat.FIRST,
                Line.from(game, position).view(Viewer.REFEREE).board());
        var beliefs = new Beliefs(tracker, weights);
        var values = new PieceValues(tracker, beliefs, weights);
        Grid grid = tracker.rules.geometry.grid;
        var attacks = new AttackEvaluator(tracker, beliefs, values, weights, new float[2 * grid.size()]);
        return new Expectiminimax(
                        tracker,
                        new SearchBoard(tracker, beliefs),
                        attacks,
                        values,
                        1,
                        1000,
                        Deadline.inMillis(600_000))
                .value(grid.from(move), grid.to(move), 1, -Expectiminimax.INFINITY);
    }

    @Test
    void anEngineerThatTurnsACornerIsNoStrongerForIt() {
        String position = "1f3/2p2/5/5/5/4d/5/5/5/5/E4/1FP2 w";

        assertThat(value("luzhanqi", position, "a2-e6")).isNegative();
        assertThat(value("luzhanqi", position, "a2-a3")).isZero();
    }
}
