package io.turnwise.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.rules.Cell;
import io.turnwise.rules.Game;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.Perft;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Viewer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Turns the lines of a reference file into tests. */
public final class Conformance {
    /** The repository's root. */
    public static final Path ROOT = Path.of(System.getProperty("turnwise.root", ".."));

    private Conformance() {}

    /** A test for every perft and game line of the game's own file. */
    public static Stream<DynamicTest> tests(Game game) {
        return tests(ROOT.resolve("conformance/" + game.id() + ".jsonl"), line -> game);
    }

    /** A test for every perft and game line of a file, under the game that each line asks for. */
    public static Stream<DynamicTest> tests(Path file, Function<JsonNode, Game> gameOf) {
        return lines(file).stream()
                .filter(line -> !line.get("kind").asText().equals("puzzle"))
                .map(line -> DynamicTest.dynamicTest(line.get("name").asText(), () -> check(gameOf.apply(line), line)));
    }

    public static List<JsonNode> lines(Path file) {
        try {
            return new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(file.toFile())
                    .readAll();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void check(Game game, JsonNode reference) {
        Line start = Line.from(game, reference.get("position").asText());
        if (reference.get("kind").asText().equals("perft")) {
            checkCounts(start.position(), reference.get("counts"));
        } else {
            checkGame(start, reference);
        }
    }

    private static void checkCounts(Position position, JsonNode counts) {
        for (int depth = 1; depth <= counts.size(); depth++) {
            assertThat(Perft.count(position, depth))
                    .as("depth %d", depth)
                    .isEqualTo(counts.get(depth - 1).asLong());
        }
    }

    private static void checkGame(Line start, JsonNode reference) {
        List<String> moves = texts(reference.get("moves"));
        Line line = start;
        for (int ply = 0; ply < moves.size(); ply++) {
            checkPly(line, reference, ply);
            line = line.play(moves.get(ply));
        }
        checkPly(line, reference, moves.size());
        assertThat(line.moves()).isEqualTo(moves);
        assertThat(line.position().text()).isEqualTo(reference.get("final").asText());
        assertThat(name(line.result())).isEqualTo(reference.get("result").textValue());
        if (reference.has("score")) {
            assertThat(line.score()).hasValue(reference.get("score").asDouble());
        }
        if (reference.has("reason")) {
            assertThat(line.result().reason().name().replace('_', '-'))
                    .isEqualToIgnoringCase(reference.get("reason").asText());
        }
    }

    private static void checkPly(Line line, JsonNode reference, int ply) {
        if (reference.has("legal")) {
            assertThat(line.legalMoves())
                    .as("ply %d", ply)
                    .isEqualTo(texts(reference.get("legal").get(ply)));
        } else {
            assertThat(line.legalMoves())
                    .as("ply %d", ply)
                    .hasSize(reference.get("legalCounts").get(ply).asInt());
        }
        if (reference.has("visible")) {
            var position = (HiddenPosition) line.position();
            List<Cell> cells = line.game().description().cells();
            assertThat(position.board(Viewer.of(position.toMove())).visible())
                    .map(cell -> cells.get(cell).id())
                    .as("ply %d", ply)
                    .containsExactlyInAnyOrderElementsOf(
                            texts(reference.get("visible").get(ply)));
        }
    }

    private static String name(Result result) {
        if (result == null) {
            return null;
        }
        return result.winner() == null ? "draw" : result.winner().id();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
