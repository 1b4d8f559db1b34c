package io.turnwise.cli.uci;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Seat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UciSessionTest {
    private static final String MATE_IN_ONE = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

    private static List<String> answers(String... commands) throws IOException {
        var output = new StringWriter();
        var input = new BufferedReader(new StringReader(String.join("\r\n", commands)));
        new UciSession(new PrintWriter(output), 10, 1).serve(input);
        return output.toString().lines().toList();
    }

    @Test
    void introducesItselfAndItsOptions() throws IOException {
        assertThat(answers("\uFEFFuci", "", "  joho \t isready", "quit", "isready"))
                .startsWith("id name Turnwise")
                .contains("option name Level type spin default 10 min 1 max 10")
                .endsWith("option name UCI_Chess960 type check default false", "uciok", "readyok");
    }

    @Test
    void reportsEachDepthAndEachLine() throws IOException {
        assertThat(answers("setoption name multipv value 2", "position startpos moves e2e4", "go depth 3"))
                .hasSize(7)
                .satisfies(lines -> assertThat(lines.get(5))
                        .matches("info depth 3 multipv 2 score cp -?\\d+ nodes \\d+ nps \\d+ time \\d+ pv( \\w{4})+"))
                .last()
                .asString()
                .matches("bestmove [a-h][78][a-h][56]");
    }

    @Test
    void countsAMateInMoves() throws IOException {
        assertThat(answers(MATE_IN_ONE, "go nodes 5000"))
                .anyMatch(line -> line.contains(" score mate 1 "))
                .endsWith("bestmove a1a8");
        assertThat(answers("position fen k7/8/1K6/8/8/8/8/7R b - - 0 1", "go depth 4"))
                .anyMatch(line -> line.contains(" score mate -1 "));
        assertThat(answers(MATE_IN_ONE + " moves a1a8", "go movetime 100"))
                .containsExactly("info depth 0 score mate 0", "bestmove 0000");
    }

    @ParameterizedTest
    @CsvSource({"go infinite, stop", "go ponder wtime 1000 btime 1000, ponderhit", "go ponder, stop"})
    void holdsItsMoveBackUntilItIsAskedFor(String go, String release) throws IOException {
        assertThat(answers(MATE_IN_ONE, go, "uci", release))
                .filteredOn(line -> line.matches("uciok|bestmove.*"))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("uciok"),
                        line -> assertThat(line).startsWith("bestmove "));
    }

    @Test
    void writesCastlingAsTheOptionSaysAndKeepsToSearchMoves() throws IOException {
        assertThat(answers(MATE_IN_ONE, "go searchmoves e1c1 depth 2")).endsWith("bestmove e1c1");
        assertThat(answers("setoption name UCI_Chess960 value true", MATE_IN_ONE, "go depth 2 searchmoves e1a1"))
                .endsWith("bestmove e1a1");
    }

    @Test
    void playsOnPastADrawThatTheGuiDidNotClaim() throws IOException {
        assertThat(answers("position startpos moves" + " g1f3 g8f6 f3g1 f6g8".repeat(3), "go depth 2"))
                .last()
                .asString()
                .matches("bestmove [a-h][12][a-h][34]");
    }

    @Test
    void aLowLevelSearchesItsFewNodesWhateverTheTime() throws IOException {
        assertThat(answers("setoption name Level value 3", "go movetime 600000"))
                .anyMatch(line -> line.contains(" nodes 30"));
    }

    @Test
    void namesWhatItRefusesAndGoesOn() throws IOException {
        assertThat(answers(
                        "xboard",
                        "setoption name Hash value 16",
                        "setoption name Level value 11",
                        "position fen 8/8 w - -",
                        "position startpos moves e2e5",
                        "go depth x",
                        "stop",
                        "isready"))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("info string there is no command 'xboard'"),
                        line -> assertThat(line).isEqualTo("info string there is no option 'Hash'"),
                        line -> assertThat(line).contains("from 1 to 10"),
                        line -> assertThat(line).contains("8 ranks"),
                        line -> assertThat(line).contains("'e2e5' is not a legal move"),
                        line -> assertThat(line).contains("position was refused"),
                        line -> assertThat(line).isEqualTo("bestmove 0000"),
                        line -> assertThat(line).isEqualTo("readyok"));
    }

    @ParameterizedTest
    @CsvSource({
        "movetime 250, 250",
        "wtime 1 btime 25030 winc 9000 binc 400, 1300",
        "btime 10030 movestogo 10, 1000",
        "btime 3030 movestogo 1, 2000",
        "btime 330 binc 5000, 200",
        "btime -20, 1",
        "btime 25030 movetime 40, 40"
    })
    void sharesOutTheMoversClock(String go, long millis) {
        assertThat(new Go(List.of(go.split(" "))).millis(Seat.SECOND, 30)).hasValue(millis);
    }
}
