package io.turnwise.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** For a long run, give for instance {@code -Dfuzz.rounds=300000 -Dfuzz.seed=2}. */
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1000);
    private static final long SEED = Long.getLong("fuzz.seed", 1);

    @TestFactory
    Stream<DynamicTest> records() {
        return fuzz(Fuzzer::fuzzRecord);
    }

    @TestFactory
    Stream<DynamicTest> positions() {
        return fuzz(Fuzzer::fuzzPosition);
    }

    @TestFactory
    Stream<DynamicTest> moves() {
        return fuzz(Fuzzer::fuzzMove);
    }

    private static Stream<DynamicTest> fuzz(Predicate<Fuzzer> round) {
        return DynamicTest.stream(Games.all().stream(), Game::id, game -> {
            var fuzzer = new Fuzzer(game, SEED);
            long accepted =
                    IntStream.range(0, ROUNDS).filter(i -> round.test(fuzzer)).count();

            assertThat(accepted).as("inputs accepted").isBetween(ROUNDS / 50L, ROUNDS - ROUNDS / 50L);
        });
    }
}
