package io.turnwise.games.koshogi;

import static io.turnwise.games.koshogi.Boards.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.games.Conformance;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.MoveList;
import io.turnwise.rules.Pieces;
import io.turnwise.rules.Position;
import io.turnwise.rules.Seat;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KoShogiTest {
    @TestFactory
    Stream<DynamicTest> agreesWithTheReferenceData() {
        return Conformance.tests(GAME);
    }

    /** The kit's random games from the start seldom reach a flame, a fog or a sweep. */
    @Test
    void whatAMoveSaysOfItselfIsWhatItDoes() {
        var moves = new MoveList();
        for (Line line : Boards.reference()) {
            Position position = line.position();
            position.forcingMoves(moves);
            Set<Long> forcing = Arrays.stream(moves.toArray()).boxed().collect(Collectors.toCollection(HashSet::new));
            position.legalMoves(moves);
            int[] before = cells(position);
            Seat enemy = position.toMove().other();
            for (long move : moves.toArray()) {
                position.make(move);
                int[] after = cells(position);
                position.unmake(move);

                long changed = 0;
                for (int cell = 0; cell < after.length; cell++) {
                    changed |= before[cell] == after[cell] ? 0 : 1L << cell;
                }
                int taken = count(before, enemy) - count(after, enemy);
                int lost = taken + count(before, enemy.other()) - count(after, enemy.other());
                boolean listed = forcing.remove(move);
                boolean agrees = (changed & ~position.touchedCells(move)) == 0
                        && position.captured(move).size() == lost
                        && position.isProgress(move) == (lost > 0)
                        && position.isForcing(move) == (taken > 0)
                        && (listed || taken == 0);
                assertThat(agrees)
                        .as(() -> position.moveText(move) + " in " + position.text())
                        .isTrue();
            }
            assertThat(forcing).isEmpty();
        }
    }

    private static int[] cells(Position position) {
        return IntStream.range(0, Geometry.CELLS).map(position::pieceAt).toArray();
    }

    private static int count(int[] cells, Seat seat) {
        int count = 0;
        for (int piece : cells) {
            count += piece != Pieces.NONE && Pieces.owner(piece) == seat ? 1 : 0;
        }
        return count;
    }

    @Test
    void theEndSaysWhoLostCommand() {
        assertThat(Boards.with("CUs10").play("s10-s19").resultDetail()).startsWith("White has lost command");
        assertThat(Boards.with("pfc1").play("a1-b1").resultDetail()).startsWith("Black has lost command");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "GEb1           | first has 2 of GE, but an army has only 1",
                "ecb1 cgc1      | second has 2 of EC and CG, but an army has only 1",
                "PUb1 PUc1      | first has 2 of PU, but an army has only 1",
                "PUb1 COc1 COd1 | first has 3 of PU and VA and CO, but an army has only 2",
                "tcb1 TPc1      | second has a thunderclap but neither"
            })
    void anImpossibleArmyIsRefused(String pieces, String cause) {
        assertThatThrownBy(() -> Boards.with(pieces))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "9VA9 | 9VA10  | rank 7 must have exactly 19 cells",
                "9VA9 | 9VA9PA | rank 7 must have exactly 19 cells",
                "9VA9 | 9VA8   | rank 7 must have exactly 19 cells",
                "9VA9 | 9Va9   | rank 7 has neither a piece's two-letter code nor a number of empty cells at 'Va9'",
                "9VA9 | 9ZZ9   | at 'ZZ9'",
                "9VA9 | 09VA9  | at '09VA9'",
                "9VA9 | 9VA9/1 | 19 ranks, not 20",
                "AG w | AG x   | w or b"
            },
            quoteCharacter = '"')
    void aMalformedTextIsRefused(String part, String replacement, String cause) {
        assertThatThrownBy(() -> GAME.parse(PositionText.START.replace(part, replacement)))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }
}
