package com.example.breakthrough;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Perft;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.testkit.GameKit;
import java.util.List;
import org.junit.jupiter.api.Test;

class BreakthroughTest {
    private final Game game = Games.find("breakthrough").orElseThrow();

    @Test
    void keepsTheLawsOfTheInterface() {
        GameKit.check(game);
    }

    @Test
    void eachSideOpensWithSixteenMoves() {
        assertEquals(16 * 16, Perft.count(game.start(), 2));
    }

    @Test
    void aPawnCapturesDiagonallyButNotStraight() {
        Line line = Line.from(game, "6/6/1pp3/2P3/6/6 w");

        assertEquals(List.of("c3-b4", "c3-d4"), line.legalMoves());
        assertEquals("6/6/1Pp3/6/6/6 b", line.play("c3-b4").position().text());
    }

    @Test
    void theFarRankWins() {
        Line line = Line.from(game, "6/P5/6/6/5p/6 w");

        assertEquals(
                Result.win(Seat.FIRST, Result.Reason.GOAL), line.play("a5-a6").result());
    }

    @Test
    void takingTheLastPawnWins() {
        Line line = Line.from(game, "6/6/1p4/2P3/6/6 b");

        assertEquals(
                Result.win(Seat.SECOND, Result.Reason.GOAL), line.play("b4-c3").result());
    }
}
