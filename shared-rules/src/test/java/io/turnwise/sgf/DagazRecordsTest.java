package io.turnwise.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.games.Conformance;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records that Dagaz itself saved. */
class DagazRecordsTest {
    private static final Path RECORDS = Conformance.ROOT.resolve("conformance/dagaz");

    private final Game spock = Games.find("spock").orElseThrow();

    @TestFactory
    Stream<DynamicTest> eachReplaysAndIsExportedByteForByte() {
        return DynamicTest.stream(
                Conformance.lines(RECORDS.resolve("index.json")).stream(),
                entry -> entry.get("file").asText(),
                DagazRecordsTest::check);
    }

    private static void check(JsonNode entry) throws IOException {
        byte[] file = Files.readAllBytes(RECORDS.resolve(entry.get("file").asText()));
        Game game = Games.find(entry.get("game").asText()).orElseThrow();
        GameRecord record = GameRecord.read(GameRecord.decode(file), game);
        Line line = record.line();

        assertThat(line.moves())
                .isEqualTo(
                        entry.get("moves").valueStream().map(JsonNode::asText).toList());
        assertThat(line.position().text()).isEqualTo(entry.get("final").asText());
        assertThat(line.result() == null ? null : line.result().winner().id())
                .isEqualTo(entry.get("result").textValue());
        assertThat(record.writeDagaz().orElseThrow().getBytes(UTF_8)).isEqualTo(file);
        assertThat(GameRecord.read(record.write(), game).writeDagaz()).isEqualTo(record.writeDagaz());
    }

    @ParameterizedTest
    @ValueSource(strings = {"()", "()&game=spock"})
    void aGameWithoutMovesIsEmptyParentheses(String text) {
        assertThat(GameRecord.read(text, spock).writeDagaz()).contains("()");
    }

    @Test
    void theNewestPagesRecordIsWrittenBackInRingForm() {
        GameRecord record = GameRecord.read(
                "(;W[h1h3];B[b8b6])&game=turnover", Games.find("dark-turnover").orElseThrow());

        assertThat(record.writeDagaz()).contains("(;W[h1bh3b];B[b8bb6b])");
    }

    @Test
    void dagazHasNoFormForAnotherStartOrGame() {
        assertThat(GameRecord.of(Line.from(spock, "2s2/5/5/5/S1P2 w")).writeDagaz())
                .isEmpty();
        assertThat(GameRecord.of(Line.start(Games.find("jungle").orElseThrow())).writeDagaz())
                .isEmpty();
    }
}
