package io.turnwise.games.luzhanqi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuzhanqiTest {
    private static final HiddenGame GAME = new Luzhanqi();
    private static final String FIRST = "setup:XFXLP/EXPJE/L1B1C/RB1PD/C1E1J/DLGRM";
    private static final String SECOND = "setup:LXLFX/PCEXJ/B1P1E/JD1BR/G1L1C/MERPD";
    private static final List<String> RAID = List.of("e6-e7", "a7-a6", "b6-b5", "a6-a5", "e7-e8", "d9-d8", "e8-e9");

    @TestFactory
    Stream<DynamicTest> conforms() {
        return Conformance.tests(GAME);
    }

    @Test
    void setupsComeInEitherOrderAndAsTyped() {
        Line line = Line.start(GAME)
                .play(Seat.SECOND, SECOND.toLowerCase(Locale.ROOT).replace("/", " / "));
        assertThat(line.view(Viewer.FIRST).board().pieces()).isEmpty();

        assertThat(line.play(FIRST).moves()).containsExactly(FIRST, SECOND);
        assertThat(line.play(FIRST).toMove()).containsExactly(Seat.FIRST);
    }

    @Test
    void theFirstArmyAloneIsASetupPhase() {
        Line line = Line.from(GAME, "5/5/5/5/5/5/DLGRM/C1E1J/RB1PD/L1B1C/EXPJE/XFXLP b");

        assertThat(line.phase()).isEqualTo(View.Phase.SETUP);
        assertThat(line.play(SECOND).legalMoves()).hasSize(34);
    }

    @ParameterizedTest
    @CsvSource({
        "setup:FXXLP/EXPJE/L1B1C/RB1PD/C1E1J/DLGRM, flag must stand on a headquarters",
        "setup:XFXLP/ELPJE/X1B1C/RB1PD/C1E1J/DLGRM, two rearmost ranks",
        "setup:XFXLP/EXPJE/L1B1C/RL1PD/C1E1J/DBGRM, front rank",
        "setup:XFXLP/EXPJE/LB2C/RB1PD/C1E1J/DLGRM, camps must stay empty",
        "setup:XFXLP/EXPJE/L1B1C/RB1PD/C1E1J/DLMRM, 1 of M (marshal)",
        "setup:XFXLP/EXPJE, needs 6 ranks",
        "a6-a7, must set up first"
    })
    void aBadSetupIsRefusedWithItsRule(String setup, String rule) {
        assertThatThrownBy(() -> Line.start(GAME).play(setup))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(rule);
    }

    @ParameterizedTest
    @CsvSource({
        "1f3/5/5/5/5/5/MM3/5/5/5/5/1F3 w, more than 1",
        "1F3/5/5/5/5/5/M4/5/5/5/5/1f3 w, its own headquarters",
        "1f3/5/5/5/5/5/X4/5/5/5/5/1F3 w, two rearmost ranks",
        "5/5/5/5/5/5/5/5/5/5/5/5 b, both flags are missing"
    })
    void aBadPositionIsRefused(String text, String cause) {
        assertThatThrownBy(() -> GAME.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aCombatShowsOnlyOnesOwnPieceAndAFallenMarshalShowsTheFlag() {
        Line before = Line.start(GAME).play(FIRST).play(SECOND).playAll(RAID);
        Line after = before.play("d8-e9");

        assertThat(after.view(Viewer.SECOND).history().get(9).combat())
                .isEqualTo(new Combat(Kinds.BOMB, Board.UNKNOWN, Combat.Outcome.TIED));
        assertThat(before.view(Viewer.SPECTATOR).board().pieces()).allMatch(piece -> piece.kind() == Board.UNKNOWN);
        assertThat(after.view(Viewer.SPECTATOR).board().pieces())
                .filteredOn(piece -> piece.kind() != Board.UNKNOWN)
                .containsExactly(new Board.Piece(1, Seat.FIRST, Kinds.FLAG));
    }

    @Test
    void otherSecretsGiveTheSameViews() {
        Line one = Line.start(GAME).play(FIRST).play(SECOND).playAll(RAID);
        Line other = Line.start(GAME)
                .play(FIRST)
                .play("setup:XFXLL/PXECJ/B1P1E/JD1BD/M1L1C/GERPR")
                .playAll(RAID);

        assertThat(other.knowledge(Seat.FIRST)).isEqualTo(one.knowledge(Seat.FIRST));
        assertThat(other.view(Viewer.SPECTATOR)).isEqualTo(one.view(Viewer.SPECTATOR));
        assertThat(other.view(Viewer.SECOND)).isNotEqualTo(one.view(Viewer.SECOND));
    }

    @Test
    void samplesRespectCombatsAndCorners() {
        Line line = Line.from(GAME, "1f3/e4/5/5/5/2g2/2D2/5/5/5/L4/1F3 w").playAll(List.of("c6-c7", "a11-e8"));
        HiddenGame.Sampler sampler = GAME.sampler((Observation) line.knowledge(Seat.FIRST));
        var random = new SplittableRandom(1);

        // The flag is shown, so there is no marshal, and only a general can have beaten the division commander.
        for (int i = 0; i < 20; i++) {
            assertThat(sampler.sample(random).text()).isEqualTo(line.position().text());
        }
    }
}
