package io.turnwise.match;

import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a site may do to its own match, as pure functions in the manner of {@link Referee}. */
final class Rulings {
    /** Keeps every deadline within the years that the list of deadlines can sort. */
    private static final Duration LONGEST_CLOCK = Duration.ofDays(36_600);

    private Rulings() {}

    /** Ends a live match; without a winner, in a draw. */
    static Match adjudicate(Match match, @Nullable Seat winner, Instant arrival) {
        var ruling = new Result(winner, Result.Reason.ADJUDICATION);
        if (ruling.equals(match.line().result())) {
            return match;
        }
        Referee.requireActive(match);
        return new MatchEdit(match, arrival).finish(ruling).done();
    }

    static Match annul(Match match, Instant arrival) {
        if (match.head().progress().annulled()) {
            return match;
        }
        if (match.head().status() != Status.FINISHED) {
            throw ErrorCode.NOT_ALLOWED.because("only a finished match can be annulled, and this one is "
                    + Json.name(match.head().status()));
        }
        return match.with(new HeadEdit(match.head(), arrival)
                .progress(Progress::asAnnulled)
                .done());
    }

    /** Moves made since the version do not count against it: only other time that the seat has been given. */
    static Match addTime(Match match, Seat seat, Side.AddedTime added, Instant arrival) {
        Side side = match.head().side(seat);
        if (added.equals(side.addedTime())) {
            return match;
        }
        Referee.requireActive(match);
        Long remainingMs = side.remainingMs();
        if (remainingMs == null) {
            throw ErrorCode.NOT_ALLOWED.because(seat.id() + " has no clock");
        }
        if (added.version() > match.head().version()
                || (side.addedTime() != null
                        && added.version() <= side.addedTime().version())) {
            throw Referee.stale(added.version(), match.head());
        }
        if (remainingMs > LONGEST_CLOCK.toMillis()) {
            throw ErrorCode.NOT_ALLOWED.because(seat.id() + " has over a hundred years on the clock already");
        }
        return match.with(new HeadEdit(match.head(), arrival)
                .side(seat, before -> before.with(added))
                .done());
    }

    /** Stops both clocks until a time. A time that has come, or none, lets them run. */
    static Match pause(Match match, @Nullable Instant until, Instant arrival) {
        Instant wanted = ifAhead(until, arrival);
        if (match.head().settings().clock() == null) {
            throw ErrorCode.NOT_ALLOWED.because("the match has no clock");
        }
        if (wanted != null) {
            Referee.requireActive(match);
        }
        return Objects.equals(wanted, ifAhead(match.head().progress().pausedUntil(), arrival))
                ? match
                : match.with(new HeadEdit(match.head(), arrival)
                        .progress(progress -> progress.paused(wanted))
                        .done());
    }

    private static @Nullable Instant ifAhead(@Nullable Instant time, Instant now) {
        return time != null && time.isAfter(now) ? time : null;
    }
}
