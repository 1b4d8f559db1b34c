package io.turnwise.cli.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Seat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpSessionTest {
    /** Black has the five left columns, and White the other four. */
    private static final String WALLS = "boardsize 9;"
            + "play b e1;play b e2;play b e3;play b e4;play b e5;play b e6;play b e7;play b e8;play b e9;"
            + "play w f1;play w f2;play w f3;play w f4;play w f5;play w f6;play w f7;play w f8;play w f9;";

    /** @param commands separated by semicolons */
    private static List<String> responses(String commands) throws IOException {
        var output = new StringWriter();
        var writer = new PrintWriter(output);
        var table = new Commands(new GtpBot(1, 1, writer), new GtpClock(null)).table();
        new GtpSession(table, writer).serve(new BufferedReader(new StringReader(commands.replace(";", "\r\n"))));
        return List.of(output.toString().split("\n\n", 0));
    }

    private static String last(String commands) throws IOException {
        List<String> responses = responses(commands);
        assertThat(responses.subList(0, responses.size() - 1)).allMatch(response -> response.startsWith("="));
        return responses.get(responses.size() - 1).strip();
    }

    @Test
    void echoesIdsAndPassesOverCommentsAndEmptyLines() throws IOException {
        assertThat(responses("\uFEFF7 protocol_version # two;;# nothing;\tknown_command\tundo;8 dance;quit;name"))
                .containsExactly("=7 2", "= true", "?8 unknown command", "= ");
        assertThat(last("list_commands").lines()).contains("kgs-genmove_cleanup", "list_commands", "quit");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "boardsize 7 | ? unacceptable size",
                "boardsize nine | ? syntax error: 'nine' is not a whole number",
                "play | ? syntax error: argument 1 is missing",
                "play red d4 | ? syntax error: 'red' is not a colour",
                "play b i4 | ? illegal move",
                "play BLACK D4;play w d4 | ? illegal move",
                "play b d4;undo;undo | ? cannot undo",
                "fixed_handicap 1 | ? invalid number of stones",
                "play b d4;fixed_handicap 2 | ? board not empty",
                "set_free_handicap d4 pass | ? bad vertex list",
                "fixed_handicap 3;undo | ? cannot undo",
                "loadsgf nowhere.sgf | ? cannot load file: nowhere.sgf",
                "boardsize 9;fixed_handicap 3 | = C3 C7 G7",
                "boardsize 9;place_free_handicap 12 | = C3 E3 G3 C5 E5 G5 C7 E7 G7",
                "play b pass;play w pass;play b pass;play w d4;undo;play b d4 | =",
            })
    void answersInTheProtocolsWords(String commands, String response) throws IOException {
        assertThat(last(commands)).isEqualTo(response);
    }

    @Test
    void aRefusedHandicapLeavesTheBoardEmpty() throws IOException {
        assertThat(responses("set_free_handicap d4 d4;set_free_handicap d4 k10;play w d4"))
                .satisfiesExactly(
                        twice -> assertThat(twice).startsWith("? bad vertex list"),
                        accepted -> assertThat(accepted).isEqualTo("= "),
                        occupied -> assertThat(occupied).isEqualTo("? illegal move"));
    }

    @Test
    void eitherColourMovesAtAnyTime() throws IOException {
        assertThat(last("boardsize 9;play w a1;play b a2;play b b1;play b j9;undo;showboard"))
                .startsWith("= \n   A B C D E F G H J\n 9 . . . . . . . . .")
                .endsWith(" 2 X . . . . . . . .\n 1 . X . . . . . . .");
        assertThat(last("boardsize 9;reg_genmove w;showboard")).doesNotContain("O");
        assertThat(last("boardsize 9;genmove w;showboard")).containsOnlyOnce("O");
    }

    @Test
    void itCleansUpAfterAnyNumberOfPasses() throws IOException {
        for (String passes : List.of("", "play w pass;", "play b pass;play w pass;")) {
            assertThat(last(WALLS + passes + "kgs-genmove_cleanup b")).matches("= ([A-J][1-9]|pass)");
        }
        var board = new GtpBoard();
        board.play(Seat.FIRST, "pass");
        assertThat(board.lineToCleanUp(Seat.SECOND).resumptions()).isOne();
        assertThat(board.lineToCleanUp(Seat.SECOND).toMove()).containsExactly(Seat.SECOND);
    }

    @Test
    void countsByTheKomiAndTheRules() throws IOException {
        assertThat(last(WALLS + "final_score")).isEqualTo("= B+1.5");
        assertThat(last(WALLS + "komi 9;final_score")).isEqualTo("= 0");
        assertThat(last(WALLS + "komi 10.25;final_score")).isEqualTo("= W+1.5");
        assertThat(last(WALLS + "final_status_list dead")).isEqualTo("=");
        assertThat(last(WALLS + "final_status_list alive"))
                .isEqualTo("= E1 E2 E3 E4 E5 E6 E7 E8 E9\nF1 F2 F3 F4 F5 F6 F7 F8 F9");
    }

    @Test
    void loadsARecordAsFarAsAMove(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("game.sgf"), "(;GM[1]SZ[9]KM[0.5]HA[2]AB[aa][ba];W[ai];B[bi];W[ci]RE[W+R])");

        assertThat(last("loadsgf " + file + " 3;showboard"))
                .contains("9 X X . ")
                .endsWith("1 O X . . . . . . .");
        assertThat(last("loadsgf " + file + ";play b d1;undo;undo;undo;showboard"))
                .endsWith("1 O . . . . . . . .");
    }

    @ParameterizedTest
    @CsvSource({"OURS, 0.5", "CHINESE, 3.5", "AGA, 2.5", "JAPANESE, 0.5"})
    void aHandicapEarnsWhiteWhatTheRulesSay(Rules rules, double komi) {
        var board = new GtpBoard();
        board.setHandicap(List.of("d4", "q16", "d16"));
        board.setRules(rules);
        board.setKomi(0.5);

        assertThat(board.game().komi()).isEqualTo(komi);
        assertThat(board.line().toMove()).containsExactly(Seat.SECOND);
    }

    @Test
    void prisonersOutlastAMoveOutOfTurn() {
        var board = new GtpBoard();
        board.setRules(Rules.JAPANESE);
        board.setKomi(0);
        board.play(Seat.SECOND, "a1");
        board.play(Seat.FIRST, "a2");
        board.play(Seat.FIRST, "b1");
        board.play(Seat.SECOND, "k10");
        board.play(Seat.SECOND, "k11");

        assertThat(board.line().count(List.of()).score())
                .as("a1, and the stone taken there")
                .isEqualTo(2);
    }

    @Test
    void aMoveGetsLessThanItsShareOfTheClock() {
        var clock = new GtpClock(null);
        assertThat(clock.millis(Seat.FIRST, 361)).isEqualTo(1000);

        clock.set(new GtpClock.Control(600_000, 0, 0, false));
        assertThat(clock.millis(Seat.FIRST, 360)).isBetween(4000L, 4999L);
        clock.spend(Seat.FIRST, 598_000);
        assertThat(clock.millis(Seat.FIRST, 30)).isBetween(1L, 99L);

        clock.set(new GtpClock.Control(0, 300_000, 25, false));
        clock.setLeft(Seat.FIRST, 20_000, 10);
        assertThat(clock.millis(Seat.FIRST, 100)).isBetween(1500L, 1999L);

        clock.set(new GtpClock.Control(0, 10_000, 1, true));
        clock.setLeft(Seat.FIRST, 10_000, 5);
        assertThat(clock.millis(Seat.FIRST, 100)).isBetween(8000L, 9999L);
    }
}
