package io.turnwise.record;

import static io.turnwise.record.Portable.PGN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnReadingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n",
                "\uFEFF[Event \"?\"]\r\n\r\n[Result \"1-0\"]\r\n1.e4 e5 2.Nf3\r\n\r\nNc6 3.Bc4 Bc5 4.0-0\r\n\u001A",
                "[Event \"?\"]\r[Site \"?\"]\r\r1. e4 1... e5 2.\rNf3 2. ... Nc6 3. Bc4 3…Bc5 4. o-o 1–0",
                "% by hand\n1. e4 ; best (by test\ne5 {2. f4; [%clk 0:03:00]} 2. Nf3 Nc6\n% 3. Bb5\n3. Bc4 Bc5 4. O-O 1-0",
                "1. e4! e5 $14 2. Nf3!? (2. f4 exf4 (2... d5) 3. Nf3) Nc6 = 3. Bc4$1 Bc5 +- 4. O-O± 1 - 0",
                "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O 1-0",
                "1 e2-e4, e7-e5 2 Ng1-f3, b8c6 3 ♗c4 ♝c5 4\u00A0O–O 1:0",
                "Club night, 2024\n\n[Event \"?\"] [Result \"1-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O *\n-- \nAnn",
                "Ann against Bob\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0 (resigned) 1-0",
                "  [ Result  “1-0” ]\n[Variant \"From Position\"]\n\t1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O",
                "[Round \"1\"] (1. d4) 1. e4 e5 (1... -- 2. d4) 2. Nf3 (a good move) Nc6 3. Bc4 (3. Bb5 1-0) Bc5 4. O-O 1-0"
            })
    void aGameReadsTheSameHoweverItWasSaved(String text) {
        Line line = PGN.read(text).line();

        assertThat(line.moves()).containsExactly("e2-e4", "e7-e5", "g1-f3", "b8-c6", "f1-c4", "f8-c5", "e1-g1");
        assertThat(line.result()).isEqualTo(Result.win(Seat.FIRST, Result.Reason.RESIGNATION));
        assertThat(PGN.split(text)).hasSize(1);
        assertThat(RecordFormats.recognize(text, PGN.game())).isEqualTo(RecordFormats.PGN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;FF[4];W[e4])", "From the archive:\n(;FF[4]C[\n1. e4];W[e4])", "", "hello"})
    void otherTextsAreLeftToSgf(String text) {
        assertThat(RecordFormats.recognize(text, PGN.game())).isEqualTo(RecordFormats.SGF);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b8=N", "b8N", "b8(N)", "b7b8n"})
    void promotionAndEnPassantHaveSeveralSpellings(String promotion) {
        String text = "[FEN \"4k3/1P6/8/3pP3/8/8/8/4K3 w - d6 0 9\"] 9. exd6 e.p. Kd8 10. " + promotion + " *";

        assertThat(PGN.read(text).line().moves()).containsExactly("e5-d6", "e8-d8", "b7-b8=n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Chess960", "chess 960", "FischeRandom"})
    void theVariantSetsTheOption(String variant) {
        GameRecord record = PGN.read("[Variant \"" + variant + "\"][FEN \"1k6/8/8/8/8/8/8/RK6 w A - 0 1\"] 1. O-O-O *");

        assertThat(record.line().moves()).containsExactly("b1-a1");
        assertThat(PGN.write(record)).contains("[Variant \"" + variant + "\"]");
    }

    @Test
    void aRecordWithoutAVariantIsOrdinaryChessWhicheverGameIsGiven() {
        var chess960 = new Portable(RecordFormats.PGN, PGN.game().with(Map.of("chess960", true)));

        assertThat(chess960.read("1. e4 *").line().game()).isEqualTo(PGN.game());
    }

    @ParameterizedTest
    @CsvSource({
        "0-1, Time forfeit, SECOND, TIMEOUT",
        "1-0, Ann won on time, FIRST, TIMEOUT",
        "1-0, Mortimer won by resignation, FIRST, RESIGNATION",
        "1-0, Abandoned, FIRST, FORFEIT",
        "½-½, adjudication, , ADJUDICATION",
        "1/2-1/2, Normal, , AGREEMENT"
    })
    void theTerminationGivesTheReason(String result, String termination, Seat winner, Result.Reason reason) {
        GameRecord record = PGN.read("[Termination \"" + termination + "\"] 1. e4 " + result);

        assertThat(record.line().result()).isEqualTo(new Result(winner, reason));
        assertThat(PGN.write(record)).contains("[Termination \"" + termination + "\"]");
    }

    @Test
    void playMayGoOnPastADrawThatNobodyClaimed() {
        assertThat(PGN.read("Nf3 Nf6 Ng1 Ng8 ".repeat(3) + "e4 0-1").line().ply())
                .isEqualTo(13);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[Site \"The \"Bell\" Inn\"] | The \"Bell\" Inn",
                "[Site \"a \\\"] \\\\ b\"] | a \"] \\ b",
                "[Site \"C:\\games\\\"] | C:\\games\\"
            })
    void aTagsValueMayLackItsEscapes(String tag, String value) {
        assertThat(PGN.read(tag + "\n*").root().text("PC")).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`` | 1 | 1 | no game here",
                "[Event \"a\"]~[Site a]~1. e4 | 2 | 1 | a tag is written",
                "[Event \"a\"]~[Variant \"Atomic\"]~1. e4 | 2 | 1 | Variant 'Atomic', not of chess",
                "1. e4~e5 {well | 2 | 4 | no '}'",
                "1. e4 e5 (1... c5 (1... e6) 1-0 | 1 | 10 | no ')'",
                "1. e4 e5) | 1 | 9 | ')' cannot stand here",
                "1. e4 {a {b} } | 1 | 14 | '}' cannot stand here",
                "1. e4 $x | 1 | 7 | takes a number",
                "1. e4 resigns | 1 | 7 | 'resigns' is no move",
                "l. e4 e5~2. Nf3 | 1 | 1 | neither a tag nor a move",
                "1. e4 1-0~1. d4 0-1 | 2 | 1 | another game begins here"
            })
    void aMalformedGameGetsItsLineAndColumn(String text, int line, int column, String cause) {
        assertThatExceptionOfType(RecordException.class)
                .isThrownBy(() -> PGN.read(text.replace("~", "\r\n")))
                .withMessageContaining(cause)
                .returns(line, RecordException::line)
                .returns(column, RecordException::column);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ke3", "--", "Z0", "e9"})
    void anIllegalMoveGetsItsPlyAndPlace(String move) {
        assertThatThrownBy(() -> PGN.read("1. e4 e5\n2. " + move + " *"))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageStartingWith("at ply 2, '" + move + "'")
                .hasMessageEndingWith("(line 2, column 4)");
    }

    @Test
    void aBadStartGetsItsPlace() {
        assertThatThrownBy(() -> PGN.read("[Event \"a\"]\n[FEN \"8/8/8/8/8/8/8/8 w - -\"] *"))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining("line 2, column 1");
    }

    @Test
    void aRecordMustFitInSgf() {
        assertThatThrownBy(() -> PGN.read("1. e4 " + "(d4)".repeat(20_000))).hasMessageContaining("20000 nodes");
    }

    @Test
    void aFileIsCutWhereEachGameBeginsWhateverIsWrongWithTheOneBefore() {
        List<RecordText> games = PGN.split("""
                [Event "no result"]
                1. e4
                [Event "no moves"]

                [Event "a comment left open"]
                1. e4 {good 1-0

                [Event "a comment that quotes tags"]
                1. e4 {as in
                [Event "another"]} 1-0 {resigned}
                1. d4 d5 *
                \uFEFF[Event "a variation left open"]
                1. e4 (1. d4 1-0
                [Event "last"] 1. e4 e4
                """);

        assertThat(games).map(game -> game.start().line()).containsExactly(1, 3, 5, 8, 11, 12, 14);
        assertThat(PGN.movetext(PGN.read(games.get(3)))).endsWith("resigned} 1-0");
        assertThatThrownBy(() -> PGN.read(games.get(2))).hasMessage("line 6, column 7: this comment has no '}'");
        assertThatThrownBy(() -> PGN.read(games.get(6))).hasMessageEndingWith("(line 14, column 22)");
    }

    @Test
    void gamesAreFoundBeyondOneThatIsTooLong() {
        String game = "[Event \"a\"]\n1. e4 {" + "x".repeat(400_000) + "} *\n";
        List<RecordText> games = PGN.split(game.repeat(7) + game.replace("x", "x".repeat(12)) + game);

        assertThat(games).map(text -> text.start().line()).containsExactly(1, 3, 5, 7, 9, 11, 13, 15, 17);
        assertThat(games).filteredOn(text -> text.text().equals(game)).hasSize(8);
        assertThatThrownBy(() -> PGN.read(games.get(7))).hasMessageContaining("at most 1048576 characters");
    }
}
