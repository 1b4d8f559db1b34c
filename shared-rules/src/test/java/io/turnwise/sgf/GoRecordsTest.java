package io.turnwise.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.go.Go;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoRecordsTest {
    private static final Game GO = new Go();

    @Test
    void weWriteStandardSgf() {
        Line line = Line.start(GO.with(Map.of("handicap", 2, "scoring", "territory")))
                .playAll(List.of("j10", "pass"))
                .end(Result.win(Seat.SECOND, Result.Reason.RESIGNATION));

        assertThat(GameRecord.of(line).write())
                .isEqualTo(
                        "(;FF[4]CA[UTF-8]GM[1]RU[Japanese]AP[Turnwise:1]SZ[19]RE[W+R]AB[dp][pd]HA[2]KM[0.5]PL[W];W[ij];B[])\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GM[1]                          | 19 | 0    | 0 | area
            SZ[9:9]KM[0.500000]RU[korean]  | 9  | 0.5  | 0 | territory
            KM[750]HA[1]RU[Japanese]       | 19 | 7.5  | 0 | territory
            KM[375]RU[Chinese]             | 19 | 7.5  | 0 | area
            KM[2.75]RU[AGA]HA[7.5]         | 19 | 5.5  | 0 | area
            KM[50]AP[GNU Go]AP[foxwq]HA[2] | 19 | 0.5  | 2 | area
            KM[-100.00]HA[12]              | 19 | -100 | 0 | area
            HA[x];HA[2]                    | 19 | 0    | 0 | area
            KM[200.0]                      | 19 | 200  | 0 | area
            ;SiZe[13]KoMi[ 6,5 ]           | 13 | 6.5  | 0 | area
            """)
    void optionsAreReadAsServersWriteThem(String root, int size, double komi, int handicap, String scoring) {
        assertThat(read("(;" + root + ";B[aa])").game().settings().values())
                .isEqualTo(Map.of("size", size, "komi", komi, "handicap", handicap, "scoring", scoring));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HA[2]AB[aa][ca];W[ba]                   | x1x6/9/9/9/9/9/9/9/9 w   | b9
            HA[2];B[aa]BL[9];B[ca]C[free];W[ba]     | x1x6/9/9/9/9/9/9/9/9 w   | b9
            HA[2];B[aa];B[ca];AW[ii];W[ba]          | x1x6/9/9/9/9/9/9/9/8o w  | b9
            HA[2];AB[aa];AB[ca]                     | x1x6/9/9/9/9/9/9/9/9 w   | ''
            AB[aa:bb]AW[ii];AE[bb]PL[W]             | xx7/x8/9/9/9/9/9/9/8o w  | ''
            AB[aa]PL[W];B[ii]                       | x8/9/9/9/9/9/9/9/9 b     | j1
            HA[2];B[aa];W[tt];B[];W[ II ]           | 9/9/9/9/9/9/9/9/9 b      | a9 pass pass j1
            ;W[aa];W[bb]                            | 9/9/9/9/9/9/9/9/9 w      | a9 pass b8
            B[aa](;W[bb](;B[cc]))(;W[dd])           | 9/9/9/9/9/9/9/9/9 b      | a9 b8 c7
            """)
    void stonesAndMovesAreReadInEveryForm(String tree, String start, String moves) {
        Line line = read("(;SZ[9]" + tree + ")");

        assertThat(line.upTo(0).position().text()).isEqualTo(start);
        assertThat(String.join(" ", line.moves())).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RE[B+R]      | ;W[];B[]      | FIRST  | RESIGNATION |
            RE[W+Time]   |               | SECOND | TIMEOUT     |
            RE[W+33.50]  | ;W[];B[];W[]  | SECOND | SCORE       | -33.5
            RE[B+0,25]   |               | FIRST  | SCORE       | 0.25
            RE[W+]       | ;W[];B[]      | SECOND | SCORE       |
            RE[0]        | ;W[];B[]      |        | SCORE       | 0
            RE[Jigo]     |               |        | SCORE       | 0
            RE[Draw]     |               |        | AGREEMENT   |
            RE[?]        | ;W[];B[];W[]  | FIRST  | SCORE       | 81
            """)
    void theResultIsKeptAsRecorded(String result, String more, Seat winner, Result.Reason reason, Double score) {
        String text = "(;SZ[9]" + result + ";B[ee]" + (more == null ? "" : more) + ")";
        Line line = read(text);

        assertThat(line.result()).isEqualTo(new Result(winner, reason));
        assertThat(line.score().stream().boxed().findFirst().orElse(null)).isEqualTo(score);
        assertThat(GameRecord.read(text, GO).write()).contains(result);
    }

    @Test
    void territoryMarksShowTheDeadEvenWhereASidesOwnStonesAreMarked() {
        Line line = read("(;SZ[9]RE[B+77];B[ee];W[aa];B[];W[];TB[aa:ii])");

        assertThat(line.counted().dead()).containsExactly("a9");
        assertThat(line.counted().score()).isEqualTo(81);
        assertThat(line.score()).hasValue(77);
    }

    @Test
    void resumptionsAndDeadStonesInNobodysTerritoryComeBack() {
        Line line = Line.start(GO)
                .playAll(List.of("a1", "t19", "k10", "pass", "pass"))
                .resume()
                .playAll(List.of("pass", "pass"));

        Line counted = read(GameRecord.of(line.withDead(List.of("k10"))).write());

        assertThat(counted.resumedAt()).containsExactly(5);
        assertThat(counted.counted().dead()).containsExactly("k10");
        assertThat(read(GameRecord.of(line.upTo(6)).write()).result()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SZ[11]                  | in SZ, the option size must be 9 or 13 or 19
            SZ[9:13]                | in SZ
            KM[six]                 | in KM, the option komi must be a multiple of 0.5
            GM[3]                   | not of go
            SZ[9]AB[ss]             | in AB, 'ss' is not on the board
            AB[ab][ba]AW[aa]        | a19 has no liberty
            ;B[aa];AW[bb]           | at ply 1, AW is not supported here: stones may be set up only
            SZ[9];B[ss]             | at ply 0, 'ss' is not a legal move
            ;B[aa];W[aa]            | a19 is occupied (line 1, column 9)
            """)
    void aRefusalNamesItsCause(String tree, String cause) {
        assertThatThrownBy(() -> GameRecord.read("(;" + tree + ")", GO)).hasMessageContaining(cause);
    }

    @Test
    void aColourCodeDoesNotSwallowAMove() {
        assertThatThrownBy(() -> GameRecord.read("(;;B[aa]BL[9]\u001B[32m;W[bb];B[cc])", GO))
                .hasMessageContaining("cannot stand here");
    }

    @Test
    void endlessResumptionsAreRefused() {
        assertThatThrownBy(() -> GameRecord.read("(;" + ";B[];W[]XM[resumed]".repeat(51) + ")", GO))
                .hasMessageContaining("at most 50 times");
    }

    /** Reads a record, and checks that both it and its bare line come back from what we write. */
    private static Line read(String text) {
        GameRecord record = GameRecord.read(text, GO);
        String written = record.write();
        assertThat(GameRecord.read(written, GO).write()).isEqualTo(written);
        for (String again : List.of(written, GameRecord.of(record.line()).write())) {
            assertThat(LineFacts.of(GameRecord.read(again, GO).line())).isEqualTo(LineFacts.of(record.line()));
        }
        return record.line();
    }
}
