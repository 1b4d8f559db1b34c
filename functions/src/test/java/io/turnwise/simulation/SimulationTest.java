package io.turnwise.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** A long run takes {@code -Doperations=1000000}, and another {@code -Dseed}. */
class SimulationTest {
    private static final long OPERATIONS = Long.getLong("operations", 8_000);
    private static final long SEED = Long.getLong("seed", 1);

    @Test
    void faultsBreakNoInvariant() {
        Map<String, Integer> outcomes = new Simulation(SEED, true).run(OPERATIONS);

        System.out.println(OPERATIONS + " operations: " + outcomes);
        assertThat(outcomes)
                .containsKeys(
                        "move made",
                        "move repeated",
                        "stale-version",
                        "unavailable",
                        "died",
                        "timeout",
                        "agreement",
                        "score",
                        "resumed",
                        "dead accepted",
                        "unreadable",
                        "erased",
                        "adjudicate",
                        "annul",
                        "pause",
                        "unpause",
                        "clock");
    }

    @Test
    void withoutTheWritesConditionItFails() {
        assertThatThrownBy(() -> new Simulation(SEED, false).run(OPERATIONS))
                .isInstanceOf(AssertionError.class)
                .hasMessageFindingMatch(
                        "versions only grow|an ended match stays ended|only a take-back removes a move");
    }
}
