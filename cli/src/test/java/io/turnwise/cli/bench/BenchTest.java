package io.turnwise.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.cli.arena.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BenchTest {
    private static JsonNode bench(String arguments) throws IOException {
        return Outcome.of(new BenchCommand(), (arguments + " --json").split(" ", -1))
                .json();
    }

    @Test
    void theFingerprintIsTheRecordedOneWhateverTheClock() throws IOException {
        JsonNode quick = bench("--game churr-purr --millis 1").at("/games/0");
        JsonNode slower = bench("--game churr-purr --millis 3").at("/games/0");
        assertThat(quick.get("fingerprint").asLong())
                .isPositive()
                .isEqualTo(slower.get("fingerprint").asLong());
        assertThat(Files.readAllLines(Path.of(System.getProperty("turnwise.root"), "bots", "fingerprints.txt")))
                .contains("churr-purr bench " + quick.get("fingerprint"));
    }

    @Test
    void timesMoves() throws IOException {
        JsonNode report = bench("deadline --game spock --level 2 --moves 10");
        assertThat(report.get("medianMs").asDouble())
                .isPositive()
                .isLessThanOrEqualTo(report.get("maxMs").asDouble());
    }

    @Test
    void timesMovesLateInAHiddenGame() throws IOException {
        JsonNode report = bench("deadline --game stratego --option quietLimit=2000 --ply 300 --moves 2 --millis 1");

        assertThat(report.get("medianMs").asDouble()).isPositive();
    }

    @Test
    void ratesEachLevel() throws IOException {
        assertThat(bench("levels spock --games 2 --up-to 4").get("ratings")).hasSize(4);
    }

    @Test
    void aHiddenGameIsRefused() {
        assertThat(Outcome.of(new BenchCommand(), "--game", "stratego").err()).contains("for open games");
    }
}
