package io.turnwise.bots.go;

import static io.turnwise.bots.Fixtures.distant;
import static io.turnwise.bots.go.Diagrams.blackToMove;
import static io.turnwise.bots.go.Diagrams.whiteToMove;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Appraisal;
import io.turnwise.bots.Bots;
import io.turnwise.bots.Choice;
import io.turnwise.bots.Deadline;
import io.turnwise.rules.Count;
import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoBotTest {
    /** Black has 45 points to 36, and each side a dead stone. */
    private static final String FINISHED = """
            . . x . x o . o .
            . o x . x o o . .
            . x . x x o . o .
            x x . . x o . o x
            . . x . x o . o .
            . x . x x o o . o
            . . x . x o . o .
            . x . . x o o . .
            . . x . x o . o .
            """;

    /** Whoever plays b1 decides the life of White's corner, and the game. */
    private static final String VITAL = """
            . x . x o . o . .
            x . x x o . . o .
            . x . x o . o . o
            x . x x o o . o .
            . x . x x o o . o
            x x x . x o . o .
            x x x x x o o . o
            o o o o x x o o .
            . . . o x x o . o
            """;

    /** Neither side can fill a1 or e1. */
    private static final String SEKI = """
            . x . x . x o . o
            x . x . x x o o .
            . x . x . x o . o
            x . x . x x o o .
            . x . x . x o . o
            x . x . x x o o .
            x x x x x x x o o
            o o o o o o x o .
            . x x x . o x o o
            """;

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5, 8})
    void winnerAndLoserBothPassWhenAllIsSettled(int level) {
        for (long seed = 0; seed < 3; seed++) {
            assertThat(move(blackToMove(FINISHED), level, seed)).isEqualTo("pass");
            assertThat(move(whiteToMove(FINISHED), level, seed)).isEqualTo("pass");
            assertThat(move(blackToMove(FINISHED).play("pass"), level, seed)).isEqualTo("pass");
        }
    }

    @Test
    void anEarlyPassIsNotTakenForTheEnd() {
        assertThat(move(Line.start(Diagrams.GO).play("pass"), 5, 1)).isNotEqualTo("pass");
    }

    @Test
    void theVitalPointIsPlayedToKillAndToLive() {
        assertThat(move(blackToMove(VITAL), 8, 1)).isEqualTo("b1");
        assertThat(move(whiteToMove(VITAL), 8, 1)).isEqualTo("b1");
    }

    @Test
    void deadStonesAreFound() {
        Line stopped = blackToMove(FINISHED).playAll(List.of("pass", "pass"));

        assertThat(Bots.deadStones(stopped, 1, distant())).containsExactly("b8", "j6");
    }

    @Test
    void aSekiIsLeftAloneAndBothSidesLive() {
        assertThat(move(blackToMove(SEKI), 7, 1)).isEqualTo("pass");
        assertThat(move(whiteToMove(SEKI), 7, 1)).isEqualTo("pass");
        assertThat(Bots.deadStones(blackToMove(SEKI), 1, distant())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"area, 1", "area, 6", "territory, 6"})
    void afterAResumptionTheDisputedStonesAreCaptured(String scoring, int level) {
        Game game = Diagrams.GO.with(Map.of("size", 9, "scoring", scoring));
        Line line = Diagrams.line(game, FINISHED, "b")
                .playAll(List.of("pass", "pass"))
                .resume();
        while (line.result() == null) {
            line = line.play(line.toMove().contains(Seat.FIRST) ? move(line, level, 1) : "pass");
        }

        assertThat(Bots.deadStones(line, 1, distant())).containsExactly("j6");
    }

    @ParameterizedTest
    @CsvSource({"1, area", "4, territory", "6, area"})
    void aGameEndsWithEveryBorderClosed(int level, String scoring) {
        Line line = Line.start(Diagrams.GO.with(Map.of("size", 9, "scoring", scoring)));
        while (line.result() == null) {
            line = line.play(move(line, level, 1));
        }

        Count count = line.count(Bots.deadStones(line, 1, distant()));
        long stones =
                line.position().text().chars().filter(c -> c == 'x' || c == 'o').count()
                        - count.dead().size();
        assertThat(line.ply()).isLessThan(160);
        assertThat(stones
                        + count.firstTerritory().size()
                        + count.secondTerritory().size())
                .isGreaterThan(72);
    }

    /** Levels below 10 repeat with their seeds, so this match always ends alike. */
    @Test
    void aHigherLevelWinsItsMatch() {
        for (Seat stronger : Seat.values()) {
            Line line = Line.start(Diagrams.GO);
            while (line.result() == null) {
                line = line.play(move(line, line.toMove().contains(stronger) ? 5 : 1, 1));
            }

            assertThat(line.count(Bots.deadStones(line, 1, distant())).lead(stronger))
                    .isPositive();
        }
    }

    @Test
    void anAnalysisRanksDifferentMovesWithLegalContinuations() {
        Line line = Line.start(Diagrams.GO).playAll(List.of("e5", "c4"));

        List<Appraisal> lines = Bots.analyse(line, 3, 1, Deadline.inMillis(100));

        assertThat(lines).extracting(Appraisal::move).hasSize(3).doesNotHaveDuplicates();
        for (Appraisal appraisal : lines) {
            assertThat(appraisal.score()).isBetween(0.0, 1.0);
            assertThat(line.play(appraisal.move())
                            .playAll(appraisal.continuation())
                            .ply())
                    .isEqualTo(3 + appraisal.continuation().size());
        }
    }

    private static String move(Line line, int level, long seed) {
        Choice choice = Bots.choose(line, level, seed, distant());
        assertThat(choice.failure()).isNull();
        return choice.move();
    }
}
