package io.turnwise.cli.connect;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;

/** How long an engine may think. It is decided here, since engines know nothing of byo-yomi, pauses or other matches. */
final class MoveTime {
    /** For the move's way to the server. */
    private static final long MARGIN_MILLIS = 250;

    private static final long SHORTEST_MILLIS = 5;
    private static final int MOVES_TO_GO = 30;

    private MoveTime() {}

    /**
     * @param clock a match's, as the API shows it
     * @param sharers how many matches this engine has to move in now, this one included
     */
    static long millis(JsonNode clock, String seat, Instant now, long longest, int sharers) {
        if (!clock.isObject()) {
            return Math.max(SHORTEST_MILLIS, longest / sharers);
        }
        long left = left(clock, seat, now);
        long wanted = left;
        switch (clock.path("type").asText()) {
            case "fischer" ->
                wanted = left / MOVES_TO_GO
                        + 750 * clock.path("incrementSeconds").asLong();
            case "byoyomi" -> {
                long period = 1000 * clock.path("periodSeconds").asLong();
                long periods = clock.path("periods").asLong();
                wanted = Math.max(0, left - periods * period) / MOVES_TO_GO + period / 2;
                // The periods after the present one are not to be touched.
                left -= period * Math.min(periods - 1, Math.max(0, left - 1) / period);
            }
            default -> {}
        }
        // Half stays in hand, for an engine that overruns or has to be started again.
        long safe = (left - MARGIN_MILLIS) / 2;
        return Math.max(SHORTEST_MILLIS, Math.min(Math.min(wanted, safe), longest) / sharers);
    }

    /** The time at the start of the turn also bounds it during a pause, and where this machine's clock is slow. */
    private static long left(JsonNode clock, String seat, Instant now) {
        long atStart = clock.path("remainingMs").path(seat).asLong();
        String deadline = clock.path("deadline").path(seat).textValue();
        return deadline == null
                ? atStart
                : Math.min(
                        atStart, Duration.between(now, Instant.parse(deadline)).toMillis());
    }
}
