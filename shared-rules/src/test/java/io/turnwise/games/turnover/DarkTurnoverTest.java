package io.turnwise.games.turnover;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.games.Conformance;
import io.turnwise.rules.Board;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.View;
import io.turnwise.rules.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DarkTurnoverTest {
    private final DarkTurnover dark = new DarkTurnover();
    private final RandomGenerator random = new SplittableRandom(1);

    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(dark);
    }

    @Test
    void aSeatSeesItsThreeRanksAndItsOwnMoves() {
        View silver = Line.start(dark).play("e1-e3").view(Viewer.SECOND);

        assertThat(silver.board().visible())
                .isEqualTo(IntStream.range(40, 64).boxed().toList());
        assertThat(silver.board().pieces()).allMatch(piece -> piece.seat() == Seat.SECOND);
        assertThat(silver.history()).containsExactly(new Turn(Seat.FIRST, null));
        assertThat(silver.position()).isNull();
        assertThat(silver.captured()).isNull();
    }

    @Test
    void aSpectatorSeesNoCellAndNoMove() {
        View view = Line.start(dark).playAll(List.of("e1-e3", "e8-e6")).view(Viewer.SPECTATOR);

        assertThat(view.board()).isEqualTo(new Board(List.of(), List.of()));
        assertThat(view.history()).hasSize(2).allMatch(turn -> turn.move() == null);
        assertThat(view.legalMoves()).isEmpty();
    }

    @Test
    void afterOneEnemyMoveTheSamplesAreExactlyThePossiblePositions() {
        Line start = Line.start(dark);
        Set<String> possible = start.legalMoves().stream()
                .map(move -> start.play(move).position().text())
                .collect(Collectors.toSet());

        assertThat(samples(start.play("e1-e3"), Seat.SECOND, 400)
                        .map(Position::text)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(possible);
    }

    @Test
    void aPieceThatDropsOutOfSightIsRemembered() {
        Line line = Line.from(dark, "kk6/8/7r/8/8/8/8/KK5R w").playAll(List.of("h1-g1"));
        int h6 = Reach.GRID.square("h6");

        assertThat(line.view(Viewer.FIRST).board().visible()).doesNotContain(h6);
        assertThat(samples(line, Seat.FIRST, 50))
                .allMatch(sample -> sample.pieceAt(h6) == Pieces.code(Seat.SECOND, Rings.ROOK));
    }

    @Test
    void aLostPieceDoesNotLingerInTheFog() {
        Line line = Line.start(dark)
                .playAll(List.of(
                        "d1-d3", "h8-h6", "d3-d4", "e8-e6", "d4-d5", "h6-h5", "d1-c2", "h5-h4", "c2-d3", "e6-d5"));
        int d5 = Reach.GRID.square("d5");

        assertThat(samples(line, Seat.FIRST, 50))
                .noneMatch(sample -> sample.pieceAt(d5) == Pieces.code(Seat.FIRST, Rings.PAWN));
    }

    @Test
    void aMirroredArmyThatCouldNotMoveIsNotSampledAsALoss() {
        Line line = Line.from(dark, "kk6/8/8/8/8/8/8/K7 b");

        assertThat(samples(line, Seat.FIRST, 50)).allMatch(sample -> sample.result() == null);
    }

    @Test
    void samplesAreLawfulAndHoldAboutAsManyRingsAsTheTruth() {
        var errors = new ArrayList<Integer>();
        for (int game = 0; game < 20; game++) {
            for (Line line = Line.start(dark); line.result() == null && line.ply() < 60; line = playAtRandom(line)) {
                Position sample = samples(line, Seat.FIRST, 1).findFirst().orElseThrow();
                errors.add(Math.abs(rings(dark.parse(sample.text())) - rings(line.position())));
            }
        }

        assertThat(errors.stream().mapToInt(Integer::intValue).average().orElseThrow())
                .isLessThan(1.5);
    }

    private Line playAtRandom(Line line) {
        List<String> moves = line.legalMoves();
        return line.play(moves.get(random.nextInt(moves.size())));
    }

    private Stream<HiddenPosition> samples(Line line, Seat seat, int count) {
        HiddenGame.Sampler sampler = dark.sampler((Observation) line.knowledge(seat));
        return Stream.generate(() -> sampler.sample(random)).limit(count);
    }

    private static int rings(Position position) {
        return IntStream.range(0, 64)
                .map(square -> Integer.bitCount(Rings.of(position.pieceAt(square))))
                .sum();
    }
}
