package io.turnwise.games.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.Game;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Viewer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckersTest {
    private final Game checkers = new Checkers();

    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(checkers);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B:W21-23:B1-2           | B:W21,22,23:B1,2
            w: B 9, k3 : W K30-31 . | W:WK30,K31:BK3,9
            W:W:B19                 | W:W:B19
            """)
    void aPositionIsReadAsPeopleWriteIt(String given, String canonical) {
        assertThat(checkers.parse(given).text()).isEqualTo(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B:W21         | as in B:W21,K22:B1-4
            B:W21:W22     | as in B:W21,K22:B1-4
            B:W33:B1      | there is no 33
            B:W21:B0      | there is no 0
            B:W21:B21     | 21 is used twice
            B:W21:Bx      | is no square
            B:W24-21:B1   | must rise
            B:W2:B1       | on its far rank
            B:W21:B1-13   | Black has more than 12
            B:W:B         | empty
            """)
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> checkers.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B:W21-32:B1-12     | c3-d4          | 11-15        | 11x15, C3D4, 11-15!
            B:W15,22:B11       | c3-e5-g7       | 11x18x25     | 11x25, 11-18-25, c3xe5xg7, c3xg7
            B:W6,7,14,15:BK2   | e1-c3-e5-g3-e1 | 2x11x18x9x2  | 2x2
            B:W6,7,14,15:BK2   | e1-g3-e5-c3-e1 | 2x9x18x11x2  | e1g3e5c3e1
            """)
    void aMoveIsLabelledByNumbersAndReadAsPeopleTypeIt(String position, String move, String label, String others) {
        Line line = Line.from(checkers, position);

        assertThat(line.play(move).labels(Viewer.REFEREE)).containsExactly(label);
        assertThat((label + ", " + others).split(", "))
                .allSatisfy(typed -> assertThat(line.play(typed).moves()).containsExactly(move));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B:W6,7,14,15:B2 | 2x18     | several moves
            B:W15,22:B11    | 11x18    | must go on jumping while it can, as in 11x18x25
            B:W15,22:B11    | 11-16    | a jump is compulsory
            B:W26,27:B22    | 22x31x24 | ends when its man is crowned
            B:W32:B15       | 15-11    | only forward
            B:W32:B15       | 14-18    | Black has no piece on 14 (f4)
            B:W32:B15       | 15-40    | dark squares
            B:W32:B15       | d4-d5    | dark squares
            B:W32:B15       | 15-16    | one square diagonally
            B:W32:B15       | 15x22    | over an enemy piece
            B:W32:B15       | 15-18-22 | one step, or only jumps
            B:W32:B11,15    | 11-15    | a piece stands on 15
            """)
    void aRefusalNamesItsRule(String position, String typed, String rule) {
        assertThatThrownBy(() -> Line.from(checkers, position).play(typed))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(rule);
    }

    @Test
    void eachLegOfAJumpTakesItsOwnPiece() {
        Line line = Line.from(checkers, "B:W15,K22:B11");
        DescribedMove jump = line.describeLegalMoves(Viewer.REFEREE).get(0);

        assertThat(jump.steps())
                .map(step -> step.changes().stream()
                        .map(change -> Squares.name(Squares.ofCell(change.cell())) + ".bwBW".charAt(change.piece()))
                        .reduce("", String::concat))
                .containsExactly("", "c3.d4.e5b", "e5.f6.g7b");
        assertThat(jump.effect().captured()).hasSize(2);
        assertThat(line.inCheck()).isFalse();
        assertThat(line.play(jump.move()).resultDetail()).isEqualTo("White has no pieces left");
    }
}
