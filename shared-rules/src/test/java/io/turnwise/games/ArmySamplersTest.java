package io.turnwise.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samplers of the games with set-ups, against random play. */
class ArmySamplersTest {
    @ParameterizedTest
    @ValueSource(strings = {"stratego", "stratego-compact", "stratego-barrage", "luzhanqi"})
    void aSampleGivesBackTheViewAndUsesTheTrueArmy(String id) {
        var game = (HiddenGame) Games.find(id).orElseThrow();
        var random = new SplittableRandom(4);
        for (int match = 0; match < 4; match++) {
            Line line = Line.start(game)
                    .play(game.randomSetup(Seat.FIRST, random))
                    .play(game.randomSetup(Seat.SECOND, random));
            for (int ply = 0; ply < 600 && line.result() == null; ply++) {
                if (ply % 23 == 0) {
                    Position sample = checkedSample(line, random);
                    if (id.startsWith("stratego")) {
                        assertThat(letters(sample)).isEqualTo(letters(line.position()));
                    }
                }
                line = line.play(
                        line.legalMoves().get(random.nextInt(line.legalMoves().size())));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "luzhanqi"})
    void gamesBegunFromAnyPositionCanBeSampled(String file) {
        var random = new SplittableRandom(5);
        for (JsonNode reference : Conformance.lines(Conformance.ROOT.resolve("conformance/" + file + ".jsonl"))) {
            String variant = reference.path("variant").asText("classic");
            Game game = Games.find(variant.equals("classic") ? file : file + "-" + variant)
                    .orElseThrow();
            Line line = Line.from(game, reference.get("position").asText());
            for (int ply = 0; ply < Math.min(40, reference.path("moves").size()); ply++) {
                if (line.phase() == View.Phase.PLAY) {
                    checkedSample(line, random);
                }
                line = line.play(reference.get("moves").get(ply).asText());
            }
        }
    }

    private static Position checkedSample(Line line, RandomGenerator random) {
        Seat seat = line.toMove().get(0);
        var observation = (Observation) line.knowledge(seat);
        HiddenPosition sample = observation.game().sampler(observation).sample(random);
        var moves = new MoveList();
        sample.legalMoves(moves);

        assertThat(sample.board(Viewer.of(seat))).isEqualTo(observation.view().board());
        assertThat(Arrays.stream(moves.toArray())
                        .mapToObj(sample::moveText)
                        .sorted()
                        .toList())
                .isEqualTo(line.legalMoves());
        return sample;
    }

    private static int[] letters(Position position) {
        return position.text().chars().filter(Character::isLetter).sorted().toArray();
    }
}
