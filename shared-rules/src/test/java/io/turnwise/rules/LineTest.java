package io.turnwise.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineTest {
    private final Line start = Line.start(Games.find("spock").orElseThrow());

    @ParameterizedTest
    @ValueSource(strings = {"a1-a4", "A1-A4", "a1a4", " a1 – a4 ", "a1xa4", "a1 × a4", "a1 a4\r\n", "ａ１－ａ４"})
    void aMoveIsReadAsPeopleTypeIt(String typed) {
        assertThat(start.play(typed).moves()).containsExactly("a1-a4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a2", "a2-a5", "a2xa3", "a2-a3-a4", "a02-a3", "a4-a3", "z9-z9"})
    void anyOtherTextIsIllegal(String typed) {
        assertThatThrownBy(() -> start.play(typed)).isInstanceOf(IllegalMoveException.class);
    }

    @Test
    void aRefusalInAListNamesItsPly() {
        assertThatThrownBy(() -> start.playAll(List.of("a2-a3", "b4-b3", "a2-a3")))
                .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        refusal -> assertThat(refusal.ply()).hasValue(2));
    }

    @Test
    void playingLeavesTheEarlierLineAsItWas() {
        Line one = start.play("a2-a3");
        Line two = one.play("b4-b3");

        assertThat(one.moves()).containsExactly("a2-a3");
        assertThat(two.upTo(1).view(Viewer.FIRST)).isEqualTo(one.view(Viewer.FIRST));
        assertThat(List.of(two.mover(0), two.mover(1))).containsExactly(Seat.FIRST, Seat.SECOND);
    }

    @Test
    void nothingIsPlayedAfterAResignation() {
        Line resigned = start.end(Result.win(Seat.SECOND, Result.Reason.RESIGNATION));

        assertThat(resigned.toMove()).isEmpty();
        assertThat(resigned.legalMoves()).isEmpty();
        assertThatThrownBy(() -> resigned.play("a2-a3")).hasMessageContaining("after the end");
    }

    @Test
    void everyGameIsDrawnAtTheMoveLimit() {
        var history = new History(new DrawRules(true, 100), 0);
        for (long ply = 1; ply <= DrawRules.MOVE_LIMIT; ply++) {
            assertThat(history.draw()).isNull();
            history.push(ply, true);
        }
        assertThat(history.draw()).isEqualTo(Result.draw(Result.Reason.MOVE_LIMIT));
    }
}
