package io.turnwise.training.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchScoreTest {

    @Test
    void threePointsInFourAreWorth191Elo() {
        var few = new MatchScore(List.of(1.0, 0.5, 1.0, 0.5));
        var many = new MatchScore(Collections.nCopies(50, few.scores()).stream()
                .flatMap(List::stream)
                .toList());

        assertThat(many.elo()).isCloseTo(190.8, within(0.1));
        assertThat(many.eloError()).isPositive().isLessThan(few.eloError());
        assertThat(new MatchScore(List.of(1.0, 1.0)).eloError()).isFinite().isPositive();
    }
}
