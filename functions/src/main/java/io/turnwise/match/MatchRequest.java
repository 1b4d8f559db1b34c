package io.turnwise.match;

import io.turnwise.auth.Caller;
import io.turnwise.platform.Call;
import io.turnwise.rules.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for something of which match, and when.
 *
 * @param seat the seat that the caller asks to see and act as, if they name one
 */
public record MatchRequest(
        String matchId, Caller caller, @Nullable Seat seat, Call call) {
    Instant arrival() {
        return call.arrivedAt();
    }
}
