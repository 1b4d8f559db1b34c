package io.turnwise.cli.ucc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Combat;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UccSessionTest {
    private static final String BOARD = "..........\n".repeat(10);

    private static List<String> replies(String input) throws IOException {
        var output = new StringWriter();
        new UccSession(new BufferedReader(new StringReader(input)), new PrintWriter(output), 5, 60_000, 1).play();
        return output.toString().lines().toList();
    }

    @Test
    void redSetsUpBackRankFirstAndAnswersStart() throws IOException {
        List<String> replies = replies("RED rival 10 10\nSTART\n" + BOARD + "QUIT\n");

        assertThat(replies).hasSize(5);
        assertThat(replies.subList(0, 4)).allMatch(row -> row.matches("[1-9sBF]{10}"));
        assertThat(replies.get(0)).contains("F");
        assertThat(replies.get(4)).matches("[014589] 3 DOWN( [23])?");
    }

    @Test
    void blueSetsUpFrontRankFirstAndFollowsRedsMove() throws IOException {
        List<String> replies = replies("BLUE rival 10 10\r\n0 3 DOWN 1 OK\r\n" + BOARD);

        assertThat(replies.get(3)).contains("F");
        assertThat(replies.get(4)).matches("[014589] 6 UP( [234])?");
    }

    @Test
    void quitMayReplaceAnyLine() throws IOException {
        assertThat(replies("QUIT\n")).isEmpty();
        assertThat(replies("RED rival 10 10\nSTART\n..........\nQUIT rival BLUE ILLEGAL\n" + BOARD))
                .hasSize(4);
    }

    @Test
    void movesAndOutcomesAreTranslated() {
        assertThat(UccText.move("a4-a6")).isEqualTo("0 3 DOWN 2");
        assertThat(UccText.move("e10-d10")).isEqualTo("4 9 LEFT");
        assertThat(UccText.turn(Seat.SECOND, "4 6 UP 3 DIES 9 B"))
                .isEqualTo(new Turn(Seat.SECOND, "e7-e4", new Combat(8, 10, Combat.Outcome.LOST)));
    }

    @ParameterizedTest
    @CsvSource({
        "0 3 SIDEWAYS OK, is not a move with its outcome",
        "0 3 LEFT OK, leads to no other square",
        "0 4 DOWN OK, a5-a6 does not fit the board",
        "0 3 DOWN KILLS 1 2, a4-a5 does not fit the board"
    })
    void aGarbledLineIsNamed(String line, String cause) {
        assertThatThrownBy(() -> replies("BLUE rival 10 10\n" + line + "\n")).hasMessageContaining(cause);
    }
}
