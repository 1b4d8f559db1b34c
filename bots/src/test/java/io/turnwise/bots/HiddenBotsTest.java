package io.turnwise.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Knowledge;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every hidden game's bot owes its users. */
class HiddenBotsTest {
    static Stream<String> games() {
        return Games.all().stream().filter(HiddenGame.class::isInstance).map(Game::id);
    }

    private static Deadline noHurry() {
        return Deadline.inMillis(600_000);
    }

    private static Line opening(String id, long seed) {
        var game = (HiddenGame) Games.find(id).orElseThrow();
        Line line = Line.start(game);
        while (line.phase() == View.Phase.SETUP) {
            line = line.play(Bots.setUp(game, line.toMove().get(0), 2 * seed + line.ply()));
        }
        return line;
    }

    private static Choice choose(Line line, double level, long seed) {
        Choice choice = Bots.choose(line.knowledge(line.toMove().get(0)), level, seed, noHurry());
        assertThat(choice.failure()).isNull();
        return choice;
    }

    @ParameterizedTest
    @MethodSource("games")
    void levelTenBeatsRandomPlayEvenWithoutTime(String id) {
        var random = new SplittableRandom(3);
        for (Seat bot : Seat.values()) {
            Line line = opening(id, bot.ordinal());
            while (line.result() == null) {
                List<String> legal = line.legalMoves();
                line = line.play(
                        line.toMove().contains(bot)
                                ? Bots.choose(line.knowledge(bot), 10, random.nextLong(), Deadline.inMillis(-1))
                                        .move()
                                : legal.get(random.nextInt(legal.size())));
            }
            assertThat(line.result().winner()).isEqualTo(bot);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "stratego-compact", "stratego-barrage", "luzhanqi"})
    void aBotPlaysAlikeWhateverItCannotSee(String id) {
        Line line = opening(id, 4);
        var observation = (Observation) line.knowledge(Seat.FIRST);
        String guess = observation
                .game()
                .sampler(observation)
                .sample(new SplittableRandom(1))
                .text();

        assertThat(guess).isNotEqualTo(line.position().text());
        assertThat(choose(Line.from(line.game(), guess), 6, 9))
                .isEqualTo(choose(Line.from(line.game(), line.position().text()), 6, 9));
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSeedRepeatsAFractionalLevel(String id) {
        Line line = opening(id, 1);
        for (int ply = 0; ply < 30 && line.result() == null; ply++) {
            Choice choice = choose(line, 3.5, ply);
            assertThat(choose(line, 3.5, ply)).isEqualTo(choice);
            line = line.play(choice.move());
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void analysisGivesDistinctLegalMovesBestFirstEvenWithoutTime(String id) {
        Line line = opening(id, 2);
        List<Appraisal> lines = Bots.analyse(line.knowledge(Seat.FIRST), 3, 1, Deadline.inMillis(-1));

        assertThat(lines)
                .map(Appraisal::move)
                .hasSize(3)
                .doesNotHaveDuplicates()
                .isSubsetOf(line.legalMoves());
        assertThat(lines)
                .map(Appraisal::score)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .allSatisfy(score -> assertThat(score).isBetween(0.0, 1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "stratego-compact", "stratego-barrage", "luzhanqi"})
    void setupsAreLawfulAndVaried(String id) {
        assertThat(LongStream.range(0, 40).mapToObj(seed -> opening(id, seed)).flatMap(line -> line.moves().stream()))
                .hasSize(80)
                .doesNotHaveDuplicates();
    }

    /** The reference positions hold armies that no set-up could give. */
    @ParameterizedTest
    @ValueSource(strings = {"stratego", "luzhanqi", "dark-turnover"})
    void playsFromAnyPosition(String file) throws IOException {
        Path references = Path.of(System.getProperty("turnwise.root", ".."), "conformance", file + ".jsonl");
        var json = new ObjectMapper();
        for (String text : Files.readAllLines(references)) {
            JsonNode reference = json.readTree(text);
            String variant = reference.path("variant").asText("classic");
            Game game = Games.find(variant.equals("classic") ? file : file + "-" + variant)
                    .orElseThrow();
            Line line = Line.from(game, reference.get("position").asText());
            for (int ply = 0; ply < 3 && line.phase() == View.Phase.PLAY; ply++) {
                Knowledge knowledge = line.knowledge(line.toMove().get(0));
                assertThat(Bots.analyse(knowledge, 1, ply, Deadline.inMillis(-1))
                                .get(0)
                                .score())
                        .as(text)
                        .isBetween(0.0, 1.0);
                line = line.play(choose(line, 2, ply).move());
            }
        }
    }
}
