package io.turnwise.match;

import static java.util.Objects.requireNonNull;

import io.turnwise.auth.Caller;
import io.turnwise.http.Request;
import io.turnwise.platform.Time;
import io.turnwise.rules.Seat;
import io.turnwise.search.Opponent;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One request's dealings with the match in its path. It is the guard on each read, and keeps the access that it found. */
final class Visit implements Consumer<MatchHead> {
    private final Request request;
    private final Caller caller;
    private final Consumer<Access> requirement;
    private @Nullable Access access;
    private @Nullable BotSeat bot;

    /** The requirement refuses an access that is not enough. */
    Visit(Request request, Caller caller, Consumer<Access> requirement) {
        this.request = request;
        this.caller = caller;
        this.requirement = requirement;
    }

    @Override
    public void accept(MatchHead match) {
        access = Access.of(request, caller, match);
        requirement.accept(access);
    }

    String matchId() {
        return request.path("match");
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

    /** The same bot at every attempt, so that it can reuse its search. */
    BotSeat bot(Opponent opponent, Time time, Match match) {
        if (bot == null) {
            bot = new BotSeat(opponent, time, searchOrder(match));
        }
        return bot;
    }
}
