package io.turnwise.training.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.HiddenPosition;
import io.turnwise.rules.Line;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Viewer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongMatchesTest {
    /** Only a long game has plies that the sampler does not play again. */
    @ParameterizedTest
    @ValueSource(ints = {257, 258, 900})
    void lateInTheFogSamplesVaryAndFitWhatIsSeen(int plies) {
        var game = (HiddenGame) Games.find("dark-turnover").orElseThrow();
        Line line = LongMatches.ofLength(game, plies);
        Seat seat = line.toMove().get(0);
        var seen = (Observation) line.knowledge(seat);
        HiddenGame.Sampler sampler = game.sampler(seen);
        var random = new SplittableRandom(1);

        List<HiddenPosition> samples =
                Stream.generate(() -> sampler.sample(random)).limit(10).toList();

        assertThat(samples.stream().map(HiddenPosition::text).distinct()).hasSizeGreaterThan(1);
        assertThat(samples).allSatisfy(sample -> {
            assertThat(sample.toMove()).isEqualTo(seat);
            assertThat(sample.board(Viewer.of(seat))).isEqualTo(seen.view().board());
        });
    }
}
