package io.turnwise.cli.connect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveTimeTest {
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");
    private static final long LONGEST = 20_000;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a share of the main time, fischer, 0, 60000, 60000, 1, 2000",
        "most of the increment, fischer, 2, 60000, 60000, 1, 3500",
        "not an increment that is yet to come, fischer, 10, 1250, 1250, 1, 500",
        "less for a turn that was seen late, perMove, 0, 5000, 1250, 1, 500",
        "no more in a pause, perMove, 0, 5250, 86400000, 1, 2500",
        "no more before the clock has started, perMove, 0, 5250, , 1, 2500",
        "at most the longest, perMove, 0, 86400000, 86400000, 1, 20000",
        "a part where matches wait, perMove, 0, 5250, 5250, 5, 500",
        "main time and half a period, byoyomi, 0, 90000, 90000, 1, 7000",
        "never into the next period, byoyomi, 0, 30000, 21250, 1, 500",
        "something when time is up, fischer, 0, 100, -50, 1, 5"
    })
    void theEngineGets(
            String what, String type, int increment, long atStart, Long toDeadline, int sharers, long millis) {
        ObjectNode clock = Json.object()
                .put("type", type)
                .put("incrementSeconds", increment)
                .put("periods", 3)
                .put("periodSeconds", 10);
        clock.putObject("remainingMs").put("second", atStart);
        clock.putObject("deadline").put("second", toDeadline == null ? null : Json.time(NOW.plusMillis(toDeadline)));

        assertThat(MoveTime.millis(clock, "second", NOW, LONGEST, sharers))
                .as(what)
                .isEqualTo(millis);
    }

    @Test
    void withoutAClockItGetsTheLongest() {
        assertThat(MoveTime.millis(NullNode.getInstance(), "first", NOW, LONGEST, 1))
                .isEqualTo(LONGEST);
    }
}
