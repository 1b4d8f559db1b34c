package io.turnwise.match;

import static java.util.Objects.requireNonNull;

import io.turnwise.auth.Caller;
import io.turnwise.http.Code;
import io.turnwise.http.Request;
import io.turnwise.rules.Seat;
import io.turnwise.search.Opponent;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One request's dealings with one match. It is admitted anew at each read, and keeps the access that it was given. */
final class Visit {
    /** What a route asks of its caller. */
    enum Need {
        SIGHT,
        SEAT,
        SEAT_OR_SITE,
        SITE
    }

    private final String matchId;
    private final Request request;
    private final Caller caller;
    private final Need need;
    private @Nullable Access access;

    /** A visit to the match in the request's path. */
    Visit(Request request, Caller caller, Need need) {
        this(request.path("match"), request, caller, need);
    }

    Visit(String matchId, Request request, Caller caller, Need need) {
        this.matchId = matchId;
        this.request = request;
        this.caller = caller;
        this.need = need;
    }

    /** Refuses a caller whose access to the match is not what the route needs. */
    void admit(MatchHead match) {
        access = Access.of(request, caller, match);
        if (need == Need.SITE && !access.bySite()) {
            throw Code.FORBIDDEN.because("this needs the key of the match's site");
        }
        if (need == Need.SEAT || (need == Need.SEAT_OR_SITE && !access.bySite())) {
            access.actor();
        }
    }

    String matchId() {
        return matchId;
    }

    Instant arrival() {
        return request.arrivedAt();
    }

    Access access() {
        return requireNonNull(access, "the match has not been read");
    }

    Seat seat() {
        return access().actor();
    }

    Opponent.Order searchOrder(Match match) {
        return new Opponent.Order(request.context(), access().payer(match.head()));
    }
}
