package io.turnwise.record;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.games.Conformance;
import io.turnwise.rules.Line;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Other people's PGN and PDN, which may not be copied here, against what other readers made of them. */
class PublicRecordsTest {
    private static final Path FILES = Conformance.ROOT.resolve("../shared/records");
    private static final Map<String, Portable> FORMATS = Map.of("chess", Portable.PGN, "checkers", Portable.PDN);

    @TestFactory
    Stream<DynamicTest> eachGivesItsPositionAndReadsBack() throws IOException {
        assumeTrue(Files.isDirectory(FILES), FILES + " is absent");
        JsonNode index = new ObjectMapper().readTree(FILES.resolve("index.json").toFile());
        return DynamicTest.stream(
                index.get("files")
                        .valueStream()
                        .filter(entry -> FORMATS.containsKey(entry.get("game").asText())),
                entry -> entry.get("file").asText(),
                PublicRecordsTest::check);
    }

    private static void check(JsonNode entry) throws IOException {
        Portable format = FORMATS.get(entry.get("game").asText());
        String text = GameRecord.decode(
                Files.readAllBytes(FILES.resolve(entry.get("file").asText())));
        List<RecordText> games = format.split(text);
        assertThat(games).hasSize(entry.get("games").asInt());
        if (entry.has("illegalAtPly")) {
            assertThatThrownBy(() -> format.read(text)).hasMessageStartingWith("at ply " + entry.get("illegalAtPly"));
            return;
        }
        GameRecord first = format.read(games.get(0));
        Line line = first.line();
        String result = entry.get("result").asText();

        assertThat(line.ply()).isEqualTo(entry.get("moves").asInt());
        assertThat(line.position().text()).isEqualTo(entry.get("final").asText());
        assertThat(line.startPosition()).isEqualTo(entry.path("start").textValue());
        assertThat(format.write(first)).contains("[Result \"" + (result.isEmpty() ? "*" : result) + "\"]");
        List<String> written = rewrite(format, text.getBytes(UTF_8));
        assertThat(rewrite(format, text.replaceAll("\\R", "\r").getBytes(UTF_16)))
                .isEqualTo(written);
        assertThat(rewrite(format, ("\uFEFF" + text.replaceAll("\\R", " \r\n")).getBytes(UTF_8)))
                .isEqualTo(written);
    }

    private static List<String> rewrite(Portable format, byte[] file) {
        return format.split(GameRecord.decode(file)).stream()
                .map(format::read)
                .map(format::write)
                .toList();
    }
}
