package io.turnwise.match.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.http.Field;
import io.turnwise.match.Clock;
import io.turnwise.match.MatchHead;
import io.turnwise.match.Side;
import io.turnwise.platform.Json;
import io.turnwise.rules.Seat;
import java.time.Instant;

/** A time control in requests and answers. */
public final class ClockJson {
    static final int MAX_SECONDS = 366 * 86_400;
    private static final int MAX_PERIODS = 100;

    private ClockJson() {}

    public static Clock read(Field clock) {
        clock.object(
                "type",
                "start",
                "seconds",
                "initialSeconds",
                "incrementSeconds",
                "maxSeconds",
                "periods",
                "periodSeconds");
        boolean afterFirstMoves = clock.get("start")
                .optional(start -> start.choice("creation", "firstMoves"))
                .filter("firstMoves"::equals)
                .isPresent();
        return switch (clock.get("type").choice("perMove", "fischer", "byoyomi")) {
            case "perMove" ->
                new Clock(
                        clock.object("type", "start", "seconds").get("seconds").number(1, MAX_SECONDS),
                        null,
                        null,
                        null,
                        afterFirstMoves);
            case "fischer" ->
                fischer(
                        clock.object("type", "start", "initialSeconds", "incrementSeconds", "maxSeconds"),
                        afterFirstMoves);
            default ->
                byoyomi(clock.object("type", "start", "initialSeconds", "periods", "periodSeconds"), afterFirstMoves);
        };
    }

    public static ObjectNode show(Clock clock) {
        ObjectNode shown = Json.object();
        Clock.Periods periods = clock.periods();
        if (periods != null) {
            shown.put("type", "byoyomi")
                    .put("initialSeconds", clock.seconds())
                    .put("periods", periods.count())
                    .put("periodSeconds", periods.seconds());
        } else if (clock.incrementSeconds() == null) {
            shown.put("type", "perMove").put("seconds", clock.seconds());
        } else {
            shown.put("type", "fischer")
                    .put("initialSeconds", clock.seconds())
                    .put("incrementSeconds", clock.incrementSeconds());
        }
        if (clock.maxSeconds() != null) {
            shown.put("maxSeconds", clock.maxSeconds());
        }
        return clock.afterFirstMoves() ? shown.put("start", "firstMoves") : shown;
    }

    /** A match's clock with the seats' times. */
    static ObjectNode running(MatchHead match, Clock clock, Instant now) {
        ObjectNode shown = show(clock);
        for (Seat seat : Seat.values()) {
            Side side = match.side(seat);
            Long left = side.remainingMs();
            String due = Json.time(match.deadline(seat).orElse(null));
            shown.withObjectProperty("remainingMs").put(seat.id(), left == null ? null : Math.max(0, left));
            shown.withObjectProperty("deadline").put(seat.id(), side.firstMoveMs() == null ? due : null);
            if (clock.afterFirstMoves()) {
                shown.withObjectProperty("firstMoveBy").put(seat.id(), side.firstMoveMs() == null ? null : due);
            }
            if (clock.periods() != null) {
                shown.withObjectProperty("periodsLeft")
                        .put(seat.id(), left == null ? null : clock.periods().left(left));
            }
        }
        Instant pausedUntil = match.progress().pausedUntil();
        return shown.put(
                "pausedUntil", pausedUntil != null && now.isBefore(pausedUntil) ? Json.time(pausedUntil) : null);
    }

    private static Clock fischer(Field clock, boolean afterFirstMoves) {
        int initial = clock.get("initialSeconds").number(1, MAX_SECONDS);
        return new Clock(
                initial,
                clock.get("incrementSeconds")
                        .optional(extra -> extra.number(0, MAX_SECONDS))
                        .orElse(0),
                clock.get("maxSeconds")
                        .optional(most -> most.number(initial, MAX_SECONDS))
                        .orElse(null),
                null,
                afterFirstMoves);
    }

    private static Clock byoyomi(Field clock, boolean afterFirstMoves) {
        var periods = new Clock.Periods(
                clock.get("periods").number(1, MAX_PERIODS),
                clock.get("periodSeconds").number(1, MAX_SECONDS));
        return new Clock(clock.get("initialSeconds").number(0, MAX_SECONDS), null, null, periods, afterFirstMoves);
    }
}
