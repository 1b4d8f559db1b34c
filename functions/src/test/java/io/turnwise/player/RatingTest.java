package io.turnwise.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingTest {
    @Test
    void reproducesGlickmansWorkedExample() {
        Rating after = new Rating(1500, 200, 0.06, 0)
                .after(List.of(
                        new Rating.Outcome(new Rating(1400, 30, 0.06, 0), 1),
                        new Rating.Outcome(new Rating(1550, 100, 0.06, 0), 0),
                        new Rating.Outcome(new Rating(1700, 300, 0.06, 0), 0)));

        assertThat(after.rating()).isCloseTo(1464.05, within(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.02));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void anUpsetRaisesVolatility() {
        var settled = new Rating(1500, 50, 0.06, 100);

        assertThat(settled.after(List.of(new Rating.Outcome(new Rating(2800, 50, 0.06, 100), 1)))
                        .volatility())
                .isGreaterThan(0.06);
    }

    @Test
    void idlenessWidensTheDeviationUpToANewcomers() {
        var settled = new Rating(1800, 50, 0.06, 100);

        assertThat(settled.idle(1).deviation()).isCloseTo(51.07, within(0.01));
        assertThat(settled.idle(10_000)).isEqualTo(new Rating(1800, 350, 0.06, 100));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 4.6, 9})
    void theSkillEstimateSettlesAtThePlayersLevel(double truth) {
        var random = new Random(1);
        Skill skill = Skill.INITIAL;
        double total = 0;
        for (int match = -10; match < 400; match++) {
            skill = skill.after(skill.level(), random.nextDouble() < 1 / (1 + Math.exp(skill.level() - truth)) ? 1 : 0);
            total += match < 0 ? 0 : skill.level();
        }

        assertThat(total / 400).isCloseTo(truth, within(0.4));
    }

    @Test
    void upsetsCannotRaiseTheVolatilityWithoutEnd() {
        Rating rating = Rating.INITIAL;
        for (int match = 0; match < 20_000; match++) {
            boolean wins = match / 20 % 2 == 0;
            var opponent = new Rating(rating.rating() + (wins ? 800 : -800), 50, 0.06, 100);
            rating = rating.after(List.of(new Rating.Outcome(opponent, wins ? 1 : 0)));

            assertThat(rating.volatility()).isLessThanOrEqualTo(0.1);
        }
        assertThat(rating.volatility()).isGreaterThan(0.09);
    }
}
