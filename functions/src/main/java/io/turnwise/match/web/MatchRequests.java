package io.turnwise.match.web;

import io.turnwise.auth.Caller;
import io.turnwise.http.Request;
import io.turnwise.match.MatchRequest;
import io.turnwise.rules.Seat;
import org.jspecify.annotations.Nullable;

/** Reads which match a request is for, and as which seat. */
public final class MatchRequests {
    private MatchRequests() {}

    static MatchRequest read(Request request, Caller caller) {
        // Read now, so that a bad one is refused before anything is written.
        Describe.of(request);
        return new MatchRequest(request.path("match"), caller, seat(request), request.call());
    }

    public static @Nullable Seat seat(Request request) {
        return request.query("seat").optional(seat -> seat.choice(Seat.class)).orElse(null);
    }
}
