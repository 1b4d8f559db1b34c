package io.turnwise.record;

import static io.turnwise.record.Portable.PDN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PdnTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[GameType \"21\"]\n1. 9-14 22-18 2. 11-15 18x9 1-0",
                "[GameType \"21,B,8,8,N1,0\"]\r\n[Result \"1-0\"]\r\n1.\r\n9-14 22-18 2.11-15 18-9 *",
                "1. 09-14! 22 - 18?! {so} (22-17 2. 11-15) 2. 11–15(?) 18 x  9 2-0",
                "9-14, 22-18, 11-15, 18×9, 1-0",
                "1. g3-f4 f6-e5 2. c3-d4 e5:g3 1-0"
            })
    void aGameReadsTheSameHoweverItWasSavedAndOneNilIsBlacksWin(String text) {
        Line line = PDN.read(text).line();

        assertThat(line.moves()).containsExactly("g3-f4", "f6-e5", "c3-d4", "e5-g3");
        assertThat(line.result()).isEqualTo(Result.win(Seat.FIRST, Result.Reason.RESIGNATION));
        assertThat(RecordFormats.recognize(text, PDN.game())).isEqualTo(RecordFormats.PDN);
    }

    @Test
    void whiteMayMoveFirstAndAJumpIsWrittenOutInFull() {
        GameRecord record = PDN.read("""
                [Event "Shots"]
                [Event "again"]
                [Black "Ann"]
                [White "Bob"]
                [Result "0-1"]
                [Setup "1"]
                [FEN "W:W26:B22,14,4."]
                1. 26x10! {two} 4-8 (1-0) *
                """);

        assertThat(record.write()).contains("PW[Ann]PB[Bob]RE[B+R]");
        assertThat(PDN.write(record)).isEqualTo("""
                [Event "Shots"]
                [Event "again"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [Black "Ann"]
                [White "Bob"]
                [Result "0-1"]
                [FEN "W:W26:B4,14,22"]
                [GameType "21"]
                [Setup "1"]

                1... 26x17x10! {two} 2. 4-8 {1-0} 0-1

                """);
    }

    @Test
    void aProblemHasAResultAndNoMoves() {
        Line line = PDN.read("[FEN \"B:WK5:BK14,K17\"]\n1/2-1/2").line();

        assertThat(line.ply()).isZero();
        assertThat(line.result()).isEqualTo(Result.draw(Result.Reason.AGREEMENT));
    }

    @Test
    void aDamagedMoveInAVariationIsNotJoinedToTheOneBefore() {
        assertThat(PDN.movetext(PDN.read("1. 11-15 (1. 9-13 1... x16) *"))).isEqualTo("1. 11-15 (1. 9-13 -- {x16}) *");
    }

    @Test
    void otherKindsOfDraughtsAreRefused() {
        assertThatThrownBy(() -> PDN.read("[Event \"\"]\n[GameType \"20\"]\n1. 32-28 *"))
                .hasMessage("line 2, column 1: this is a record of GameType '20', not of checkers");
    }
}
