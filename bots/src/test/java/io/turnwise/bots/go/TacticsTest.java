package io.turnwise.bots.go;

import static io.turnwise.bots.go.Diagrams.TRANSLATOR;
import static io.turnwise.bots.go.Diagrams.at;
import static io.turnwise.bots.go.Diagrams.blackToMove;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Line;
import org.junit.jupiter.api.Test;

class TacticsTest {
    private static final String LADDER = """
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . . . . . . . . .
            . x o . . . . . .
            . . x x . . . . .
            . . . . . . . . .
            """;

    private final Tactics tactics = new Tactics();

    @Test
    void aLadderRunsToTheEdge() {
        assertThat(new Ladders().captures(TRANSLATOR.board(blackToMove(LADDER)), at("c4"), at("c3")))
                .isTrue();
    }

    @Test
    void aStoneInItsPathBreaksALadder() {
        Line broken = blackToMove(LADDER).play("pass").play("g6");

        assertThat(new Ladders().captures(TRANSLATOR.board(broken), at("c4"), at("c3")))
                .isFalse();
    }

    @Test
    void aKoMayNotBeTakenBackAtOnce() {
        var board = new Board(9);
        for (String move : "a2 b2 b1 c1 pass a1".split(" ", -1)) {
            board.play(at(move));
        }

        assertThat(board.isLegal(at("b1"))).isFalse();
        board.play(at("e5"));
        board.play(at("f5"));
        assertThat(board.isLegal(at("b1"))).isTrue();
    }

    @Test
    void aSacrificeIsWastefulUnlessItsShapeKills() {
        Board board = TRANSLATOR.board(blackToMove("""
                . x x x . o . . .
                o o . o o o . . .
                . o o o . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                o o o o o o . . .
                . x x x . o . . .
                """));

        assertThat(tactics.selfAtari(board, at("e1"))).isEqualTo(Tactics.WASTEFUL);
        assertThat(tactics.selfAtari(board, at("c8"))).isZero();
        board.setUp(at("e9"), Board.WHITE);
        assertThat(tactics.selfAtari(board, at("c8"))).isEqualTo(4);
    }

    @Test
    void threeInARowHaveAVitalPointAndFourHaveNone() {
        Board board = TRANSLATOR.board(blackToMove("""
                . . . o . . . . .
                o o o o . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                o o o o o . . . .
                . . . . o . . . .
                """));

        assertThat(tactics.vitalPoint(board, at("c9"), Board.WHITE)).isEqualTo(at("b9"));
        assertThat(tactics.vitalPoint(board, at("d1"), Board.WHITE)).isEqualTo(Points.PASS);
    }

    @Test
    void libertiesAreForetoldForEveryMoveThatCapturesNothing() {
        for (Line line : Fixtures.randomGame(Diagrams.GO, 1)) {
            Board board = TRANSLATOR.board(line);
            for (int point : board.points()) {
                if (board.isLegal(point) && !Shape.captures(board.shape(point), board.toMove())) {
                    var next = new Board(board);
                    next.play(point);
                    assertThat(Tactics.libertiesAfter(board, point, board.toMove(), Points.PASS))
                            .isEqualTo(Math.min(Tactics.MANY, next.libertyCount(next.chain(point))));
                }
            }
        }
    }
}
