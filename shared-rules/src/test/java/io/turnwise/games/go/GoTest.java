package io.turnwise.games.go;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.InvalidOptionException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoTest {
    private static final Path REFERENCE = Conformance.ROOT.resolve("conformance/go.jsonl");
    private static final Game NINE = new Go().with(Map.of("size", 9));
    private static final String KO = "9/9/9/3xo4/2xo1o3/3xo4/9/9/9 b";

    @TestFactory
    Stream<DynamicTest> matchesTheReferenceData() {
        return Conformance.tests(REFERENCE, GoTest::gameOf);
    }

    private static Game gameOf(JsonNode reference) {
        return new Go()
                .with(reference
                        .get("options")
                        .propertyStream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, option -> option.getValue().asText())));
    }

    @Test
    void handicapStonesStandWhereTheReferenceDataHasThem() {
        assertThat(Conformance.lines(REFERENCE))
                .filteredOn(reference -> reference.get("name").asText().startsWith("handicap-"))
                .isNotEmpty()
                .allSatisfy(reference -> assertThat(gameOf(reference).start().text())
                        .isEqualTo(reference.get("position").asText()));
    }

    @ParameterizedTest
    @CsvSource({"0, area, 7.5", "0, territory, 6.5", "2, area, 0.5", "9, territory, 0.5"})
    void komiFollowsTheOtherOptionsUnlessItIsSet(int handicap, String scoring, double komi) {
        Map<String, Object> options = Map.of("handicap", handicap, "scoring", scoring);
        Game set = new Go().with(options).with(Map.of("komi", "-3"));

        assertThat(new Go().with(options).settings().values()).containsEntry("komi", komi);
        assertThat(new Go().with(options).settings().changed()).doesNotContainKey("komi");
        assertThat(set.with(Map.of("handicap", 3)).settings().values()).containsEntry("komi", -3.0);
        assertThat(new Go().with(set.settings().changed())).isEqualTo(set);
    }

    @ParameterizedTest
    @CsvSource({
        "size, 11, 9 or 13 or 19",
        "handicap, 1, 0 or 2",
        "komi, 6.3, a multiple of 0.5",
        "komi, 1e3, a multiple"
    })
    void aBadOptionIsRefusedWithWhatIsAllowed(String name, String value, String allowed) {
        assertThatThrownBy(() -> new Go().with(Map.of(name, value)))
                .isInstanceOf(InvalidOptionException.class)
                .hasMessageContainingAll(name, allowed);
    }

    @ParameterizedTest
    @CsvSource({"9/9 b, 'size is 9'", "ox7/x8/9/9/9/9/9/9/9 b, a9 has no liberty", "10/9/9/9/9/9/9/9/9 b, exactly 9"})
    void aBadPositionIsRefused(String position, String cause) {
        assertThatThrownBy(() -> NINE.parse(position))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "e5 d5, a ko cannot be retaken at once",
        "d5, d5 is occupied",
        "a2 j9 b1 a1, it is suicide",
        "I5, there is no column i",
        "k1, from a1 to j9",
        "pass pass a1, after the end"
    })
    void aRefusalNamesItsRule(String moves, String rule) {
        assertThatThrownBy(() -> Line.from(NINE, KO).playAll(List.of(moves.split(" "))))
                .hasMessageContaining(rule);
    }

    @Test
    void aRecordMayBreakSuperkoButNotRetakeAKoAtOnce() {
        Line ko = Line.from(NINE, KO);
        Line resumed = ko.playAll(List.of("e5", "pass", "pass")).resume();

        assertThatThrownBy(() -> resumed.play("d5")).hasMessageContaining("superko");
        assertThat(ko.playRecord(List.of("e5", "pass", "pass", "d5"), null)
                        .position()
                        .text())
                .isEqualTo(KO);
        assertThatThrownBy(() -> ko.playRecord(List.of("e5", "d5"), null)).hasMessageContaining("at once");
    }

    @Test
    void movesAreTypedInAnyCaseAndLabelledInCapitals() {
        Line line = Line.start(new Go()).playAll(List.of("Q16", " ｄ4 ", "PASS"));

        assertThat(line.moves()).containsExactly("q16", "d4", "pass");
        assertThat(line.labels(Viewer.REFEREE)).containsExactly("Q16", "D4", "pass");
    }

    @Test
    void aResumptionNeedsTwoNewPassesAndStaysInTheLine() {
        Line stopped = Line.start(NINE).playAll(List.of("e5", "pass", "pass"));
        Line line = stopped.beginScoring().resume().play("pass");

        assertThat(stopped.beginScoring().phase()).isEqualTo(View.Phase.SCORING);
        assertThat(line.result()).isNull();
        assertThat(line.play("pass").isStopped()).isTrue();
        assertThat(line.upTo(3).phase()).isEqualTo(View.Phase.PLAY);
        assertThat(line.upTo(2).resumptions()).isZero();
        assertThatThrownBy(line::resume).isInstanceOf(IllegalStateException.class);
    }
}
