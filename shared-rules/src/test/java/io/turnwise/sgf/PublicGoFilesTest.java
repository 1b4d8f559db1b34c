package io.turnwise.sgf;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.games.Conformance;
import io.turnwise.games.go.Go;
import io.turnwise.rules.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Other people's Go records, which may not be copied here, against what other readers made of them. */
class PublicGoFilesTest {
    private static final Path FILES = Conformance.ROOT.resolve("../shared/records");

    @TestFactory
    Stream<DynamicTest> eachGivesItsPositionAndScore() throws IOException {
        assumeTrue(Files.isDirectory(FILES), FILES + " is absent");
        JsonNode index = new ObjectMapper().readTree(FILES.resolve("index.json").toFile());
        return DynamicTest.stream(
                index.get("files")
                        .valueStream()
                        .filter(entry -> entry.get("game").asText().equals("go")),
                entry -> entry.get("file").asText(),
                PublicGoFilesTest::check);
    }

    private static void check(JsonNode entry) throws IOException {
        String text = GameRecord.decode(
                Files.readAllBytes(FILES.resolve(entry.get("file").asText())));
        GameRecord record = GameRecord.read(text, new Go());
        Line line = record.line();
        Go game = (Go) line.game();

        assertThat(game.size()).isEqualTo(entry.at("/options/size").asInt());
        assertThat(game.komi()).isEqualTo(entry.at("/options/komi").asDouble());
        assertThat(game.handicap()).isEqualTo(entry.at("/options/handicap").asInt());
        assertThat(line.upTo(0).position().text())
                .isEqualTo(entry.path("start").asText(game.start().text()));
        assertThat(line.ply()).isEqualTo(entry.get("moves").asInt());
        assertThat(line.position().text()).isEqualTo(entry.get("final").asText());
        assertThat(record.root().text("RE")).isEqualTo(entry.get("result").textValue());
        if (entry.has("dead")) {
            List<String> dead = line.counted().dead();
            assertThat(dead)
                    .isEqualTo(entry.get("dead")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());
            for (String scoring : List.of("area", "territory")) {
                Line recounted = Line.from(
                                game.with(Map.of("scoring", scoring, "komi", game.komi())),
                                line.upTo(0).position().text())
                        .playRecord(line.moves(), null);
                assertThat(recounted.count(dead).score())
                        .isEqualTo(entry.at("/scoreWithDeadRemoved/" + scoring).asDouble());
            }
        }
        String saved = GameRecord.decode(text.replaceAll("\\R", "\r").getBytes(UTF_16));
        for (String again : List.of(record.write(), saved)) {
            assertThat(LineFacts.of(GameRecord.read(again, new Go()).line())).isEqualTo(LineFacts.of(line));
        }
    }
}
