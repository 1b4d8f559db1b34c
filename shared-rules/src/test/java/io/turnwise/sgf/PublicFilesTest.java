package io.turnwise.sgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.games.Conformance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Other people's files, which may not be copied here, against the counts of other readers. */
class PublicFilesTest {
    private static final Path FILES = Conformance.ROOT.resolve("../shared/sgf/public");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(FILES), FILES + " is absent");
    }

    @TestFactory
    Stream<DynamicTest> eachGivesItsNodeCountsAlsoWhenWrittenAgain() {
        JsonNode index = Conformance.lines(FILES.resolve("index.json")).get(0);
        return DynamicTest.stream(
                index.get("files").valueStream(), entry -> entry.get("file").asText(), entry -> {
                    List<Node> roots = read(entry.get("file").asText());
                    List<List<Integer>> expected = entry.get("perGame")
                            .valueStream()
                            .map(game -> List.of(
                                    game.get("totalNodes").asInt(),
                                    game.get("mainLineNodes").asInt()))
                            .toList();

                    assertThat(roots).map(PublicFilesTest::counts).isEqualTo(expected);
                    assertThat(roots)
                            .map(root ->
                                    counts(SgfReader.read(SgfWriter.write(root)).get(0)))
                            .isEqualTo(expected);
                });
    }

    @Test
    void aCharsetMayBeDeclaredAfterTheTextThatNeedsIt() throws IOException {
        assertThat(read("shift-jis.sgf").get(0).text("PB")).isEqualTo("井山 裕太");
    }

    private static List<Node> read(String name) throws IOException {
        return SgfReader.read(GameRecord.decode(Files.readAllBytes(FILES.resolve(name))));
    }

    private static List<Integer> counts(Node root) {
        return List.of(size(root), (int)
                Stream.iterate(root, Objects::nonNull, Node::next).count());
    }

    private static int size(Node node) {
        return 1 + node.children().stream().mapToInt(PublicFilesTest::size).sum();
    }
}
