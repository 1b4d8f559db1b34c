package io.turnwise.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.games.Conformance;
import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategoTest {
    private static final HiddenGame CLASSIC = new Stratego();
    private static final HiddenGame BARRAGE = new BarrageStratego();
    private static final String RED = "setup:FB8/N9/4Y5/S3GM3S";
    private static final String BLUE = "setup:8BF/10/3Y4N1/1S2MG2S1";

    @TestFactory
    Stream<DynamicTest> conforms() {
        return Conformance.tests(Conformance.ROOT.resolve("conformance/stratego.jsonl"), StrategoTest::variant);
    }

    @TestFactory
    Stream<DynamicTest> replaysHumanGames() {
        Path games = Conformance.ROOT.resolve("../shared/conformance/stratego-human.jsonl");
        assumeTrue(Files.exists(games), "the human games are not at " + games);
        return Conformance.tests(games, StrategoTest::variant);
    }

    private static Game variant(JsonNode reference) {
        String variant = reference.get("variant").asText();
        return Games.find(variant.equals("classic") ? "stratego" : "stratego-" + variant)
                .orElseThrow();
    }

    @Test
    void setupsComeInEitherOrderAndAsTyped() {
        Line line = Line.start(BARRAGE)
                .play(Seat.SECOND, " Setup : 8bf / 10 / 3y4n1 / 1s2mg2s1\n")
                .play(RED);

        assertThat(line.moves()).containsExactly(RED, BLUE);
        assertThat(line.position().text()).isEqualTo("8bf/10/3y4n1/1s2mg2s1/2**2**2/2**2**2/S3GM3S/4Y5/N9/FB8 w");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a4-a5|must set up first",
                "setup:NBFBENBENS/ENBJLPBJEL/JSCYGBCNSP|needs 4 ranks, not 3",
                "setup:NBFBENBENS/ENBJLPBJE/JSCYGBCNSP/PSLSSMLSPS|rank 2 must have exactly 10 squares",
                "setup:NBFBENBENS/ENBJLPBJEL/JSCYGBCNSP/PSLSSQLSPS|rank 4 holds 'Q'",
                "setup:NBFBENBENS/ENBJLPBJEL/JSCYMBCNSP/PSLSSMLSPS|1 of M (marshal), not 2, 1 of G (general), not 0",
                "setup:NPFSENSENS/ENMJLPPJEL/JSCYGSCNSP/BBLSBBLSBB|must leave a move"
            })
    void aBadSetupIsRefusedWithItsRule(String setup, String rule) {
        assertThatThrownBy(() -> Line.start(CLASSIC).play(setup))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(rule);
    }

    @ParameterizedTest
    @CsvSource({
        "f9/10/10/10/2**2**2/2**2**2/10/10/10/S9 w, exactly one Flag",
        "f9/10/10/10/2**2**2/2**2**2/10/10/10/FF8 w, exactly one Flag",
        "f9/10/10/10/2S*2**2/2**2**2/10/10/10/F9 w, c6 must be a lake",
        "f9/10/10/10/2**2**2/2**2**2/10/10/10/F*8 w, b1 is not a lake"
    })
    void aBadPositionIsRefused(String text, String cause) {
        assertThatThrownBy(() -> CLASSIC.parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anArmyIsInvisibleToOthersUntilBothAreSetUp() {
        Line line = Line.start(BARRAGE).play(RED);

        assertThat(line.view(Viewer.FIRST).board().pieces()).hasSize(8);
        assertThat(line.view(Viewer.SECOND).board().pieces()).isEmpty();
        assertThat(line.view(Viewer.SPECTATOR).board().pieces()).isEmpty();
    }

    @Test
    void aRunAndAnAttackShowTheirPieces() {
        Line line = Line.start(BARRAGE).playAll(List.of(RED, BLUE, "a4-a5", "b7-b4", "e4-e5", "e7-e6"));
        assertThat(sketch(line, Viewer.FIRST)).isEqualTo("8xx/10/3x4x1/5x2x1/4z5/S3G5/1s3M3S/4Y5/N9/FB8 w");

        Line attacked = line.play("e5-e6");
        assertThat(sketch(attacked, Viewer.SPECTATOR)).isEqualTo("8xx/10/3x4x1/5x2x1/4m5/Z9/1s3X3X/4X5/X9/XX8 w");
        assertThat(attacked.view(Viewer.SPECTATOR).history().get(6).combat())
                .isEqualTo(new Combat(1, 0, Combat.Outcome.LOST));
    }

    private static String sketch(Line line, Viewer viewer) {
        char[] letters = ".".repeat(100).toCharArray();
        for (Board.Piece piece : line.view(viewer).board().pieces()) {
            char hidden = piece.marks().get("moved") ? 'Z' : 'X';
            char letter = piece.kind() == Board.UNKNOWN ? hidden : Kinds.LETTERS.charAt(piece.kind());
            letters[piece.cell()] = piece.seat() == Seat.FIRST ? letter : Character.toLowerCase(letter);
        }
        return Field.FULL.grid.format(square -> letters[square], Seat.FIRST);
    }

    @Test
    void otherSecretsGiveTheSameViewsAndRefusals() {
        List<String> moves = List.of("a4-a5", "b7-b4", "e4-e5", "e7-e6");
        Line one = Line.start(BARRAGE).play(RED).play(BLUE).playAll(moves);
        Line other = Line.start(BARRAGE)
                .play(RED)
                .play("setup:8MG/10/3S4B1/1S2YF2N1")
                .playAll(moves);

        assertThat(other.view(Viewer.FIRST)).isEqualTo(one.view(Viewer.FIRST));
        assertThat(other.view(Viewer.SPECTATOR)).isEqualTo(one.view(Viewer.SPECTATOR));
        assertThat(other.knowledge(Seat.FIRST)).isEqualTo(one.knowledge(Seat.FIRST));
        assertThat(other.view(Viewer.SECOND)).isNotEqualTo(one.view(Viewer.SECOND));
        for (Line line : List.of(one, other)) {
            assertThatThrownBy(() -> line.play("f7-f6"))
                    .hasMessage("'f7-f6' is not a legal move for first: you have no piece on f7");
        }
    }

    @Test
    void aSampleKeepsTheBansOfAChase() {
        Line line = Line.from(CLASSIC, "f9/10/10/10/2**2**2/2**2**2/10/5l4/4M5/F9 w")
                .playAll(List.of("e2-e3", "f3-f2", "e3-f3", "f2-e2", "f3-f2", "e2-e3", "f2-e2", "e3-f3"));
        HiddenPosition sample =
                CLASSIC.sampler((Observation) line.knowledge(Seat.FIRST)).sample(new SplittableRandom(1));

        assertThat(sample.parseMove("e2-e3")).isEqualTo(Position.NO_MOVE);
        assertThat(sample.parseMove("e2-f2")).isNotEqualTo(Position.NO_MOVE);
    }
}
