package io.turnwise.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    private final Game spock = Games.find("spock").orElseThrow();

    /** A {@code ~} stands for a line break. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "just prose                      | 1 | 1  | no record here",
                "(;W[a2-a3]~;B[b4                | 2 | 3  | this value has no ']'",
                "(;W[a2-a3]~~;B[b4-b3]           | 3 | 10 | a ')' is missing",
                "(;W[a2-a3](;B[b4-b3])           | 1 | 22 | a ')' is missing",
                "(;W[a2-a3];B                    | 1 | 13 | cut off inside a property",
                "(;C[\uD83C\uDFB2]?)             | 1 | 7  | '?' cannot stand here",
                "(;W[a2-a3]);B[b4-b3])           | 1 | 11 | more nodes follow",
                ";RE[B+R](;W[a2-a3])             | 1 | 1  | start is damaged",
                "(RE[B+R](;W[a2-a3]))            | 1 | 1  | start is damaged",
                "(;W[a2-a3];b[b4-b3])            | 1 | 12 | no capital letter",
                "(;W;B[b4-b3])                   | 1 | 3  | has no [value]",
                "(;W[a2-a3])~(;W[b2-b3])         | 2 | 2  | holds 2 games",
                "(;GM[1];B[pd])                  | 1 | 2  | of game '1', not of spock",
                "(;FF[4]SZ[19])                  | 1 | 2  | a game of size '19'",
                "(;RU[turnover/1])               | 1 | 2  | of 'turnover', not of spock",
                "(;RU[Jungle])                   | 1 | 2  | of 'jungle', not of spock",
                "(;GM[0];RU[hex/2])              | 1 | 2  | of 'hex', not of spock",
                "(;RU[spock/7])                  | 1 | 2  | no rules version 7",
                "(;RU[spock/99999999999])        | 1 | 2  | is no rules version",
                "(;XR[1];W[?])                   | 1 | 2  | redacted",
                "(;W[a2-a3];B[b4-b3]W[b2-b3])    | 1 | 11 | at ply 1, this node holds more than one move",
                "(;W[a2-a3][b2-b3])              | 1 | 2  | more than one move",
                "(;AB[aa])                       | 1 | 2  | AB is not supported",
                "(;PL[B])                        | 1 | 2  | PL is not supported",
                "(;W[a2-a3];XP[2s2/5/5/5/S4 b])  | 1 | 11 | XP is not supported here"
            },
            quoteCharacter = '"')
    void aMalformedRecordIsRefusedWithItsLineAndColumn(String text, int line, int column, String cause) {
        for (String lineBreak : List.of("\n", "\r", "\r\n", "\n\r")) {
            assertThatThrownBy(() -> GameRecord.read(text.replace("~", lineBreak), spock))
                    .hasMessageContaining(cause)
                    .isInstanceOfSatisfying(
                            SgfException.class,
                            refusal -> assertThat(List.of(refusal.line(), refusal.column()))
                                    .containsExactly(line, column));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "spock    | (;W[a2-a3];B[a4-a1])  | 1 | at ply 1, 'a4-a1' is not a legal move for second: Rock steps one square in any direction, passing only over friends (line 1, column 11)",
                "spock    | (;B[b4-b3])           | 0 | but W is to move (line 1, column 2)",
                "spock    | (;W[a1-a1];W[b2-b3])  | 0 | not a legal move",
                "spock    | (;W[])                | 0 | not a legal move",
                "spock    | (;W[a2-a3];B[resign]) | 1 | not a legal move",
                "spock    | (;XP[2s2/5/5/5/S1P2 w];W[c1-c5];B[a1-a2]) | 1 | after the end",
                "turnover | (;W[a1ba2b];B[e8be7b-e8se7s-e8te7t])      | 1 | whole Castle"
            },
            quoteCharacter = '"')
    void anUnlawfulMoveIsRefusedWithItsPly(String game, String text, int ply, String cause) {
        assertThatThrownBy(() -> GameRecord.read(text, Games.find(game).orElseThrow()))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        refusal -> assertThat(refusal.ply()).hasValue(ply));
    }

    @Test
    void aRecordCutOffAnywhereIsRefused() {
        String whole = "(;FF[4]C[a\\]b)];W[a2-a3](;B[b4-b3])(;B[c4-c3]))";
        assertThat(GameRecord.read(whole, spock).line().ply()).isEqualTo(2);

        for (int length = 0; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> GameRecord.read(cut, spock), "%s", cut).isInstanceOf(SgfException.class);
        }
    }

    @Test
    void aBadStartingPositionIsPlacedToo() {
        assertThatThrownBy(() -> GameRecord.read("(;XP[5/5 w])", spock))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessage("in XP (line 1, column 2), the board needs 5 ranks, not 2");
    }

    @Test
    void aRedactedRecordCannotBeImported() {
        Game dark = Games.find("dark-turnover").orElseThrow();
        String text =
                GameRecord.writeRedacted(dark, Line.start(dark).play("e1-e3").view(Viewer.SECOND), Map.of());

        assertThat(text).endsWith("XR[1];W[?])\n");
        assertThatThrownBy(() -> GameRecord.read(text, dark)).hasMessageContaining("redacted");
    }

    @Test
    void sizeIsBounded() {
        assertThatThrownBy(() -> GameRecord.read("(" + ";".repeat(SgfReader.MAX_NODES + 1) + ")", spock))
                .hasMessageContaining("at most 20000 nodes");
        assertThatThrownBy(() -> GameRecord.read("(;C[" + "x".repeat(SgfReader.MAX_LENGTH) + "])", spock))
                .hasMessageContaining("characters");
    }
}
