package io.turnwise.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.record.RecordFormats;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({"pgn, chess", "pdn, checkers"})
    void otherFormats(String format, String game) {
        var fuzzer = new FormatFuzzer(
                RecordFormats.find(format).orElseThrow(), Games.find(game).orElseThrow(), SEED);
        run(fuzzer::fuzzFile);
        run(fuzzer::fuzzSgf);
    }

    @Test
    void goAsServersWriteIt() {
        var fuzzer = new Fuzzer(Games.find("go").orElseThrow(), SEED);
        fuzzer.useRecords(List.of(
                "(;GM[1]SZ[9]HA[2]KM[0.50]RU[Japanese]RE[W+6.50];B[cc]BL[9];B[gg];W[ee];B[aa];W[];B[tt]TW[aa][ab]TB[hh:ii])",
                "(;SZ[13]KM[375]AP[foxwq]RE[B+R]HA[3];AB[dd][jj][dj];W[cc];W[ab](;B[bb]C[a])(;W[kk];AE[dd]))",
                "(;SiZe[9]AB[ab][ba:bb]AW[ac][bc]PL[W]RE[0]White[cb];B[];W[]XM[resumed];B[];W[ca];B[];W[];B[];XD[cb])",
                "(;RE[W+]XE[score]SZ[9](;B[ba](;W[aa](;B[ab](;W[](;B[]))))))"));
        run(fuzzer::fuzzRecord);
    }

    private static Stream<DynamicTest> fuzz(Predicate<Fuzzer> round) {
        return DynamicTest.stream(Games.all().stream(), Game::id, game -> {
            var fuzzer = new Fuzzer(game, SEED);
            run(() -> round.test(fuzzer));
        });
    }

    private static void run(BooleanSupplier round) {
        long accepted =
                IntStream.range(0, ROUNDS).filter(i -> round.getAsBoolean()).count();
        assertThat(accepted).as("inputs accepted").isBetween(ROUNDS / 50L, ROUNDS - ROUNDS / 50L);
    }
}
