package io.turnwise.training.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SprtTest {
    private static final Sprt TEST = new Sprt(0, 60);
    private static final double DRAWS = 0.3;

    @Test
    void itErrsAboutOnceInTwentyEitherWay() {
        assertThat(passesInFiveHundred(0)).isBetween(8L, 40L);
        assertThat(passesInFiveHundred(60)).isBetween(460L, 492L);
    }

    @Test
    void itsHypothesesMustBeInOrder() {
        assertThatThrownBy(() -> new Sprt(5, 5)).hasMessageContaining("below elo1");
        assertThatThrownBy(() -> new Sprt(Double.NaN, 5)).hasMessageContaining("below elo1");
    }

    private static long passesInFiveHundred(double elo) {
        var random = new SplittableRandom(1);
        return IntStream.range(0, 500).filter(match -> passes(elo, random)).count();
    }

    private static boolean passes(double elo, SplittableRandom random) {
        var tally = new Tally(score -> TEST.verdict(score) != Sprt.Verdict.UNDECIDED);
        double wins = MatchScore.expectedScore(elo) - DRAWS / 2;
        for (int game = 0; !tally.isDecided(); game++) {
            double draw = random.nextDouble();
            tally.add(game, draw < wins ? 1 : draw < wins + DRAWS ? 0.5 : 0);
        }
        return TEST.verdict(tally.score()) == Sprt.Verdict.PASSED;
    }
}
