package io.turnwise.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.turnwise.cli.Turnwise;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;

/** What a command did. */
public record Outcome(int status, String out, String err) {
    public static Outcome of(Object command, String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Turnwise.commandLine(command)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    public JsonNode json() throws IOException {
        assertThat(status).as(err).isZero();
        return new ObjectMapper().readTree(out);
    }
}
