package io.turnwise.games.koshogi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.DescribedMove;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Position;
import io.turnwise.rules.Step;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutesTest {
    @ParameterizedTest
    @CsvSource({
        "WRj10,             j10-k11-k10,     j10-k10",
        "WRj10,             j10-k10-l10,     j10-k9-l10",
        "WRj10 WRc3,        j10-j11-j10,     c3-b2-c3",
        "WRj10 pak10,       j10xk10-j10,     j10-k10-j10",
        "WRj10,             J10 K11 K10,     j10-k10",
        "ECi8 paj12 pal9,   i8-j9×j12×l9,    i8-j9xl9xj12",
        "LBc5 pad9,         c5d6d9,          c5-d6xd9",
        "CUi5 pfj10,        i5-i11,          i5-i9"
    })
    void anyRouteIsWrittenBackCanonically(String pieces, String typed, String canonical) {
        assertThat(Boards.with(pieces).play(typed).moves()).containsExactly(canonical);
    }

    @Test
    void aBoardIsToldEveryWayToClickAMove() {
        DescribedMove move = Boards.with("ECi8 paj12 pal9").describeLegalMoves(Viewer.REFEREE).stream()
                .filter(described -> described.move().equals("i8-j9xl9xj12"))
                .findFirst()
                .orElseThrow();

        assertThat(Stream.concat(Stream.of(move.steps()), move.otherRoutes().stream()))
                .map(RoutesTest::clicks)
                .containsExactly(
                        "ORIGIN i8, LEG j9, REMOVAL l9, REMOVAL j12", "ORIGIN i8, LEG j9, REMOVAL j12, REMOVAL l9");
    }

    private static String clicks(List<Step> steps) {
        return steps.stream()
                .map(step -> step.kind() + " " + Geometry.GRID.name(step.cell()))
                .collect(Collectors.joining(", "));
    }

    /** The generator compares most routes without playing them; here they are played. */
    @Test
    void routesAreOneMoveExactlyWhenTheyLeaveTheSamePosition() {
        var moves = new MoveList();
        for (Line line : Boards.reference()) {
            var position = (KoShogiPosition) line.position();
            position.legalMoves(moves);
            long[] outcomes = new long[moves.size()];
            for (int i = 0; i < moves.size(); i++) {
                long move = moves.get(i);
                outcomes[i] = hashAfter(position, move);
                for (String text : position.otherRoutes(move)) {
                    long route = Route.parse(text);
                    assertThat(hashAfter(position, route)).as(text).isEqualTo(outcomes[i]);
                    assertThat(position.moveOf(route)).as(text).isEqualTo(move);
                }
            }
            assertThat(outcomes).doesNotHaveDuplicates();
        }
    }

    private static long hashAfter(Position position, long route) {
        position.make(route);
        long hash = position.hash();
        position.unmake(route);
        return hash;
    }

    /** The refusals follow a route by themselves, so this holds two readings of the rules to each other. */
    @Test
    void aRouteBreaksARuleExactlyWhenItIsNoMove() {
        var random = new SplittableRandom(1);
        var moves = new MoveList();
        for (Line line : Boards.reference()) {
            var position = (KoShogiPosition) line.position();
            position.legalMoves(moves);
            for (int i = 0; i < 150; i++) {
                long legal = moves.get(random.nextInt(moves.size()));
                long kept = Route.prefix(legal, random.nextInt(Math.min(Route.steps(legal) + 1, Route.MAX_STEPS)));
                int range = random.nextBoolean() ? 2 : 8;
                int cell = Geometry.GRID.step(
                        Route.end(kept), random.nextInt(-range, range + 1), random.nextInt(-range, range + 1));
                long route = cell == Geometry.OFF_BOARD
                        ? legal
                        : random.nextInt(3) == 0 ? Route.withShot(kept, cell) : Route.withLeg(kept, cell);

                assertThat(position.refusal(Route.text(route), List.of()) != null)
                        .as(() -> Route.text(route) + " in " + position.text())
                        .isEqualTo(position.moveOf(route) == Position.NO_MOVE);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "PAj10            | j9-j10          | there is no piece on j9",
                "paj10            | j10-j9          | the pawn on j10 is the opponent's",
                "PAj10            | j10             | a move is its origin, then - and the end of each leg",
                "PAj10            | j10-j11         | a pawn steps forward only while its side has a drum",
                "SHj10            | j10-j11         | the shield has no leg from j10 to j11: it steps one cell diagonally",
                "SHj10            | j10-k11-l12     | the shield has only one leg",
                "SHj10 PAk11      | j10-k11         | a leg cannot end on a piece of its own side",
                "CHj10 paj11      | j10-j12         | the pawn on j11 is in the way",
                "CHj10 ibj11      | j10-j11         | the chariot cannot take an imperial base",
                "LBj10 pak11      | j10-k11         | the longbow lands only on empty cells",
                "TPj10 paj12      | j10-j12         | takes by a leg only a priest, fog, monk or light",
                "CAj10            | j10-k12-m13     | second leap goes straight back or keeps the heading",
                "DAj10            | j10-j13-j14     | ends its move with a leg such as j10-j13",
                "TCj10 TPb1       | j10-j11-j12     | the thunderclap makes exactly five legs",
                "TCj10 TPb1       | j10-j11-j10     | may not return to a cell that it has visited",
                "SHj10 pak12      | j10-k11xk12     | the shield does not shoot",
                "LBj10 paj11      | j10xj11         | a shot follows a leg",
                "LBj10 pak15      | j10-k11xk15     | the longbow's arrow has a range of 3, and k15 is 4 cells away",
                "LBj10 shk13      | j10-k11xk13     | the shield on k13 is immune to the longbow's arrow",
                "LBj10 pal13      | j10-k11xl13     | a shot goes along a rank, file or diagonal",
                "LBj10 pak12 pak13| j10-k11xk13     | the pawn on k12 is in the way",
                "LBj10 pak12 pak13| j10-k11xk12xk13 | the longbow has only one shot after a leg"
            })
    void aRefusalNamesTheRule(String pieces, String typed, String rule) {
        assertThatThrownBy(() -> Boards.with(pieces).play(typed))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(rule);
    }
}
