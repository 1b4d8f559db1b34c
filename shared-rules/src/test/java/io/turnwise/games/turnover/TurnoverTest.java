package io.turnwise.games.turnover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnoverTest {
    private final Turnover turnover = new Turnover();

    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(turnover);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "an undefended Pawn,                  6k1/8/8/p7/8/8/8/R6K w,         a1-a5,   1",
        "a Pawn takes back,                   6k1/8/1p6/p7/8/8/8/R6K w,       a1-a5,  -4",
        "a last Castle cannot,                8/8/1k6/p7/8/8/8/R6K w,         a1-a5,   1",
        "a turnover makes a Knight,           6k1/8/8/8/3p4/8/8/B6K w,        a1-d4,   2",
        "a Pawn joins from straight ahead,    6k1/8/8/3p4/3b4/8/8/B6K w,      a1-d4,  -3",
        "a Castle does from further,          6k1/8/3k4/8/3b4/8/8/B6K w,      a1-d4,  -3",
        "the Rook left behind defends,        6k1/8/1b6/p7/8/8/8/Q6K w,       a1-a5,   1",
        "a promotion gains a Queen,           8/P5k1/8/8/8/8/8/7K w,          a7-a8,   8"
    })
    void anExchangeIsPlayedOut(String what, String text, String move, int gain) {
        Position position = turnover.parse(text);

        assertThat(position.exchange(position.parseMove(move), new int[] {1, 3, 5, 4, 9, 10}))
                .as(what)
                .isEqualTo(gain);
        assertThat(position.text()).isEqualTo(text);
    }

    @Test
    void twoCastlesAttackedByOnePieceAreNoCheckmate() {
        Line line = Line.from(turnover, "7k/7p/8/8/2N5/2R5/P3b3/3K4 w");

        assertThat(line.legalMoves()).containsExactly("c3-c4");
        assertThat(line.play("c3-c4").result()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"7k/8/8/8/8/8/8/K6r w, GOAL", "7k/8/8/8/8/8/8/K7 w, NO_MOVES"})
    void checkmateAndStalemateBothLose(String text, Result.Reason reason) {
        assertThat(turnover.parse(text).result()).isEqualTo(Result.win(Seat.SECOND, reason));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "7q/8/8/8/8/8/8/1K6 w  | at least one Castle",
                "P6k/8/8/8/8/8/8/K7 w  | last rank, as on a8",
                "R6k/8/8/8/8/8/8/K7 w  | not to move is in check"
            })
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> turnover.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "8, 3P4, d4-d5, d4bd5b",
        "4b3, 3P4, d4-e5, d4be5b-e5se5s",
        "4q3, 3P4, d4-e5, d4be5b-e5se5s-e5te5t",
        "4Q3, 3P4, d4-e5, d4be5b",
        "4r3, 3P4, d4-e5, d4be5b",
        "4p3, 3B4, d4-e5, d4se5s-e5be5b",
        "4r3, 3Q4, d4-e5, d4se5s-e5te5t",
        "3b4, 3R4, d4-d5, d4td5t-d5sd5s",
        "3n4, 3R4, d4-d5, d4td5t-d5sd5s-d5bd5b"
    })
    void dagazIsToldOfEachRingWon(String rank5, String rank4, String move, String dagaz) {
        assertWrittenAs(String.join("/", "kk6/8/8", rank5, rank4, "8/8/KK6 w"), move, dagaz);
    }

    @ParameterizedTest
    @CsvSource({
        "kk6/4P3, e7-e8, e7be8s-e8t",
        "kk3p2/4P3, e7-f8, e7bf8s-f8t",
        "kk3r2/4P3, e7-f8, e7bf8s-f8tf8t",
        "kk3q2/4P3, e7-f8, e7bf8s-f8tf8t",
        "kk3k2/4P3, e7-f8, e7bf8s-f8tf8t",
        "kk2Q3/4P3, e7-e8, e7be8b",
        "kk3n2/4P3, e7-f8, e7bf8b",
        "kk3b2/4P3, e7-f8, e7bf8b-f8sf8s",
        "kk2N3/4R3, e7-e8, e7te8t",
        "kk2n3/4R3, e7-e8, e7te8t-e8se8s"
    })
    void dagazHasItsOwnWayWithTheLastRank(String topRanks, String move, String dagaz) {
        assertWrittenAs(topRanks + "/8/8/8/8/8/KK6 w", move, dagaz);
    }

    @Test
    void theNewestDagazWritesOnlyTheSquares() {
        assertThat(turnover.fromDagaz("h1h3")).isEqualTo("h1-h3");
        assertThat(turnover.fromDagaz("h1-h3")).isEqualTo("h1-h3");
    }

    @Test
    void aStepOfAWholeCastleIsRefused() {
        assertThatThrownBy(() -> turnover.fromDagaz("e1be2b-e1se2s-e1te2t"))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("whole Castle");
    }

    private void assertWrittenAs(String text, String move, String dagaz) {
        Position position = turnover.parse(text);

        assertThat(turnover.toDagaz(position, position.parseMove(move))).isEqualTo(dagaz);
        assertThat(turnover.fromDagaz(dagaz)).isEqualTo(move);
    }
}
