package io.turnwise.record;

import static io.turnwise.record.Portable.PDN;
import static io.turnwise.record.Portable.PGN;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnWritingTest {
    private static final String ANNOTATED = """
            [Event "Club \\"open\\""]
            [Site "?"]
            [Date "2024.05.??"]
            [Round ""]
            [White "Zoë"]
            [Black "Bob"]
            [Result "0-1"]
            [ECO "C20"]
            [PlyCount "4"]
            [Termination "Bob won on time"]
            [TimeControl "180+2"]

            {Last round.} 1. e4 {[%clk 0:03:01] as ever} 1... e5 $1 $14 ({Or} 1... c5
            2. Nf3 (2. c3 {two
            lines}) 2... d6) {And now} 2. Qh5 $6 Nc6 0-1

            """;

    @Test
    void anAnnotatedGameComesBackAsItWasAlsoByWayOfSgf() {
        GameRecord record = PGN.read(ANNOTATED);

        assertThat(PGN.write(record)).isEqualTo(ANNOTATED);
        assertThat(PGN.write(PGN.fromSgf(record.write()))).isEqualTo(ANNOTATED);
    }

    @Test
    void inSgfItHasThePropertiesThatOtherProgramsKnow() {
        assertThat(PGN.read(ANNOTATED).write())
                .contains("DT[2024-05]PW[Zoë]PB[Bob]TM[180]OT[2 fischer]RE[B+T]", "EV[Club \"open\"]", "C[Last round.]")
                .contains("WL[181]", ";B[e7-e5]TE[1]XG[14]", "(;B[c7-c5]XC[Or](;W[g1-f3];B[d7-d6])(;W[c2-c3]C[two");
    }

    @Test
    void appendedMovesKeepTheNotesAndMendTheTags() {
        GameRecord record = PGN.read(ANNOTATED);
        record.follow(record.line().upTo(4).playAll(List.of("Bc4", "Nf6", "Qxf7")));

        assertThat(PGN.write(record))
                .contains("[Result \"1-0\"]", "[PlyCount \"7\"]", "[Termination \"normal\"]", "[ECO \"C20\"]")
                .contains("{And now} 2. Qh5 $6 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    }

    @Test
    void aVariationThatIsPlayedBecomesTheMainLine() {
        GameRecord record = PGN.read("1. e4 {a} e5 {b} ({c} 1... c5 2. Nf3 {d}) 2. d4 1-0");
        record.follow(record.line().upTo(1).playAll(List.of("c5", "Nf3")));

        assertThat(PGN.movetext(record)).isEqualTo("1. e4 {a c} 1... c5 (1... e5 {b} 2. d4) 2. Nf3 {d} *");
    }

    @Test
    void movesBeyondTheMainLineRepeatItsLastAndCanBePlayedAgain() {
        GameRecord record = PGN.read("1. e4 e5 2. Nf3 {good} (2. f4) *");
        record.follow(record.line().upTo(2));
        assertThat(PGN.movetext(record)).isEqualTo("1. e4 e5 (1... e5 2. Nf3 {good} (2. f4)) *");

        GameRecord again = PGN.read(PGN.write(record));
        again.follow(again.line().play("Nf3"));
        assertThat(PGN.movetext(again)).isEqualTo("1. e4 e5 2. Nf3 {good} (2. f4) *");
    }

    @Test
    void withoutAMainLineTheVariationsAreAComment() {
        GameRecord record = PGN.read("1. e4 (1. d4) e5 *");
        record.follow(record.line().upTo(0));

        assertThat(PGN.movetext(record)).isEqualTo("{1. e4 (1. d4) 1... e5} *");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 e5 (1... -- 2. d4 Nf6) (1... Ke2 2. Qh5) *",
                "1. f3 e5 2. g4 Qh4# 1-0",
                "1. f3 e5 2. g4 Qh4# *",
                "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 0-1"
            })
    void unlawfulVariationsAndResultsThatTheMovesContradictAreKept(String movetext) {
        String result = movetext.substring(movetext.lastIndexOf(' ') + 1);

        assertThat(PGN.movetext(PGN.read("[Result \"" + result + "\"] " + movetext)))
                .isEqualTo(movetext);
    }

    @Test
    void aGameWithoutAResultGetsThatOfItsMoves() {
        assertThat(PGN.movetext(PGN.read("1. f3 e5 2. g4 Qh4"))).endsWith("Qh4# 0-1");
    }

    @Test
    void aStoredMatchGetsTheRosterAndItsOwnTags() {
        GameRecord record = PGN.fromSgf("(;GN[m1]DT[2026-12-29]PW[Ann]EV[cup]GC[Annulled]TM[300]OT[3 fischer]RE[W+F]"
                + ";W[e2-e4]WL[3725];B[e7-e5]BL[59])");

        assertThat(PGN.write(record)).isEqualTo("""
                [Event "cup"]
                [Site "?"]
                [Date "2026.12.29"]
                [Round "?"]
                [White "Ann"]
                [Black "?"]
                [Result "1-0"]
                [GameId "m1"]
                [Remark "Annulled"]
                [Termination "abandoned"]
                [TimeControl "300+3"]

                1. e4 {[%clk 1:02:05]} 1... e5 {[%clk 0:00:59]} 1-0

                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "TM[0]OT[86400 per move] | [TimeControl \"1/86400\"]",
                "TM[600]OT[5x30 byo-yomi] | [Overtime \"5x30 byo-yomi\"]",
                "RE[0]XE[timeout] | [Termination \"time forfeit\"]",
                "RE[B+]XE[adjudication] | [Termination \"adjudication\"]"
            })
    void clocksAndEndingsGoToPgnAndBack(String properties, String tag) {
        String pgn = PGN.write(PGN.fromSgf("(;" + properties + ";W[e4])"));

        assertThat(pgn).contains(tag);
        assertThat(PGN.read(pgn).write()).contains(properties);
    }

    @Test
    void anAbortedMatchIsAbandoned() {
        assertThat(PGN.write(PGN.fromSgf("(;RE[Void])"))).contains("[Result \"*\"]", "[Termination \"abandoned\"]");
    }

    @Test
    void anotherStartHasItsFenAndItsMoveNumbers() {
        String fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 3 41";

        assertThat(PGN.write(GameRecord.of(Line.from(PGN.game(), fen).playAll(List.of("Kd8", "e4")))))
                .contains("[FEN \"" + fen + "\"]", "[SetUp \"1\"]", "\n41... Kd8 42. e4 *");
    }

    @Test
    void usersTextStaysText() {
        GameRecord record = PGN.fromSgf("(;PW[a\"\\]\n[Result \"1-0\\\\]XT[FEN 8/8][a\"b c][Variant Atomic]"
                + ";W[e4]C[} 1-0\n[Event \"x\"\\]\n%{](;B[e5])(;C[or];B[) 0-1]))");

        assertThat(PGN.write(record))
                .contains("[White \"a\\\"] [Result \\\"1-0\\\\\"]\n")
                .doesNotContain("FEN", "Atomic", "a\"b")
                .endsWith("1. e4 {｝ 1-0\n [Event \"x\"]\n %{} 1... e5 ({or} 1... -- {) 0-1}) *\n\n");
    }

    @Test
    void variationsMayNestThousandsDeep() {
        String nested = "1. e4 " + "e5 (1... c5 2. c3 (2. d4 ".repeat(2000) + "))".repeat(2000);

        assertThat(PGN.write(PGN.read(nested)).chars().filter(letter -> letter == '('))
                .hasSize(4000);
    }

    @Test
    void aFormatHoldsOnlyItsOwnGame() {
        assertThat(RecordFormats.PGN.write(PDN.read("1. 11-15 *"))).isEmpty();
    }
}
