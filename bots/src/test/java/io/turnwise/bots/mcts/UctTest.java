package io.turnwise.bots.mcts;

import static io.turnwise.bots.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.bots.Fixtures;
import io.turnwise.bots.common.Limits;
import io.turnwise.bots.common.SearchResult;
import io.turnwise.bots.common.SearchResult.Variation;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class UctTest {
    private final Uct uct = new Uct();

    @Test
    void provesAWinAndStops() {
        Line line = Line.from(game("churr-purr"), "WW.BBB.........W.W.....W w 0 0");

        SearchResult result = uct.search(line, Limits.ofNodes(1_000_000, 0, 1));

        assertThat(result.bestMove()).isEqualTo("g1-g4");
        assertThat(result.variations().get(0).forcedWinIn()).isEqualTo(3);
        assertThat(result.nodes()).isLessThan(1_000_000);
    }

    @Test
    void provesALossInEveryLine() {
        Line line = Line.from(game("jungle"), "7/3C3/7/7/7/7/e6/7/7 b");

        SearchResult result =
                uct.search(line, Limits.analysis(3, 1, Fixtures.distant().nanoTime()));

        assertThat(result.variations())
                .hasSize(3)
                .extracting(Variation::forcedWinIn)
                .containsOnly(-2);
    }

    @Test
    void aSeedRepeatsTheSearch() {
        Line line = Line.start(game("spock"));
        assertThat(uct.search(line, Limits.ofNodes(500, 0, 4))).isEqualTo(uct.search(line, Limits.ofNodes(500, 0, 4)));
    }

    @Test
    void beatsRandomMovesFromEitherSeat() {
        var random = new SplittableRandom(1);
        for (int round = 0; round < 6; round++) {
            Seat seat = Seat.of(round % 2);
            Line line = Line.start(game("spock"));
            while (line.result() == null) {
                List<String> legal = line.legalMoves();
                line = line.play(
                        line.toMove().contains(seat)
                                ? uct.search(line, Limits.ofNodes(2000, 0, round))
                                        .bestMove()
                                : legal.get(random.nextInt(legal.size())));
            }
            assertThat(line.result().winner()).isEqualTo(seat);
        }
    }
}
