package io.turnwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class PerftTest {
    /** Both sides may castle only under Chess960's rules. */
    private static final String POSITION = "1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1";

    private final StringWriter output = new StringWriter();

    @Test
    void anOptionChangesTheRules() {
        assertThat(perft("chess", "1", "--json", "--position", POSITION, "--option", "chess960=true"))
                .isZero();
        assertThat(output.toString()).startsWith("{\"counts\":[16]");
    }

    @Test
    void aBadOptionIsRefusedByName() {
        assertThat(perft("spock", "1", "--option", "size=9")).isOne();
        assertThat(output.toString()).contains("there is no option 'size'; this game has none");
    }

    private int perft(String... arguments) {
        var writer = new PrintWriter(output, true);
        return Turnwise.commandLine(new PerftCommand())
                .setOut(writer)
                .setErr(writer)
                .execute(arguments);
    }
}
