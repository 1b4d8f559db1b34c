package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Bots;
import io.turnwise.bots.Fixtures;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinishingTest {
    private static final int GAMES = 5;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "chess | 8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
                "chess | 8/8/8/4k3/8/8/8/KR6 w - - 0 1",
                "checkers | B:WK15:BK1,K2,K3",
                "jungle | 7/7/3c3/7/7/7/7/7/L3TE1 w",
            })
    void theWeakestLevelWinsAWonEndingAgainstAGoodDefence(String id, String start) {
        for (long seed = 0; seed < GAMES; seed++) {
            Line line = Line.from(game(id), start);
            Seat winner = line.position().toMove();
            while (line.result() == null) {
                int level = line.position().toMove() == winner ? 1 : 5;
                line = line.play(
                        Bots.choose(line, level, seed, Fixtures.distant()).move());
            }
            assertThat(line.result().winner()).as("%s", line.moves()).isEqualTo(winner);
        }
    }

    @Test
    void theWeakestLevelDoesNotWaitAtHomeInJungle() {
        for (long seed = 0; seed < 2 * GAMES; seed++) {
            var random = new SplittableRandom(seed);
            Line line = Line.start(game("jungle"));
            while (line.result() == null) {
                List<String> legal = line.legalMoves();
                line = line.play(
                        line.ply() % 2 == 0
                                ? Bots.choose(line, 1, seed, Fixtures.distant()).move()
                                : legal.get(random.nextInt(legal.size())));
            }
            assertThat(line.result().winner()).as("%s", line.moves()).isEqualTo(Seat.FIRST);
        }
    }
}
