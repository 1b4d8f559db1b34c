package io.turnwise.bots.army;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SampledMatchTest {
    private static final HiddenGame GAME =
            (HiddenGame) Games.find("stratego-barrage").orElseThrow();

    /** The unfinished lines of some random games. */
    private static List<Line> lines() {
        var random = new SplittableRandom(4);
        var lines = new ArrayList<Line>();
        for (int game = 0; game < 4; game++) {
            Line line = Line.start(GAME)
                    .play(Seat.FIRST, GAME.randomSetup(Seat.FIRST, random))
                    .play(Seat.SECOND, GAME.randomSetup(Seat.SECOND, random));
            while (line.result() == null && line.ply() < 150) {
                lines.add(line);
                line = line.play(
                        line.legalMoves().get(random.nextInt(line.legalMoves().size())));
            }
        }
        return lines;
    }

    private static Observation observation(Line line) {
        return (Observation) line.knowledge(line.toMove().get(0));
    }

    private static SeatView trueView(Line line) {
        return ArmyPlayer.after(observation(line), Weights.shipped(GAME)).view();
    }

    private static List<String> texts(List<SeatView.Piece> pieces) {
        return pieces.stream()
                .map(piece ->
                        piece.cell() + " " + piece.moved() + " " + piece.exposed() + Arrays.toString(piece.kinds()))
                .toList();
    }

    @Test
    void theEnemyBelievesOfUsWhatItReallyDoesWhateverArmyItIsGiven() {
        var random = new SplittableRandom(1);
        for (Line line : lines()) {
            SampledMatch sample = new ArmySampler(observation(line)).draw(random);
            assertThat(texts(sample.view().enemies()))
                    .isEqualTo(texts(trueView(line).enemies()));
            assertThat(sample.legalMoves()).containsAll(line.legalMoves());

            String move = line.legalMoves().get(0);
            Line next = line.play(move);
            if (next.result() == null && trueView(next).quietPlies() > 0) {
                sample.play(move);
                assertThat(texts(sample.view().enemies()))
                        .isEqualTo(texts(trueView(next).enemies()));
            }
        }
    }

    @Test
    void aSampledArmyHasTheKindsThatAreLeftAndNoMovedPieceIsFixed() {
        var random = new SplittableRandom(2);
        for (Line line : lines()) {
            String move = line.legalMoves().get(0);
            Line next = line.play(move);
            if (next.result() != null || trueView(next).quietPlies() == 0) {
                continue;
            }
            SampledMatch sample = new ArmySampler(observation(line)).draw(random);
            sample.play(move);

            List<SeatView.Piece> army = sample.view().own();
            assertThat(army.stream().map(piece -> Arrays.toString(piece.kinds())))
                    .containsExactlyInAnyOrderElementsOf(trueView(next).own().stream()
                            .map(piece -> Arrays.toString(piece.kinds()))
                            .toList());
            assertThat(army)
                    .noneMatch(piece ->
                            piece.moved() && piece.kinds()[ArmyRules.BARRIER] + piece.kinds()[ArmyRules.FLAG] > 0);
        }
    }
}
