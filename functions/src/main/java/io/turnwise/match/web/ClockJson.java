package io.turnwise.match.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.http.Field;
import io.turnwise.match.Clock;
import io.turnwise.platform.Json;

/** A time control in requests and answers. */
public final class ClockJson {
    private static final int MAX_SECONDS = 366 * 86_400;

    private ClockJson() {}

    public static Clock read(Field clock) {
        clock.object("type", "seconds", "initialSeconds", "incrementSeconds");
        if (clock.get("type").choice("perMove", "fischer").equals("perMove")) {
            return new Clock(clock.object("type", "seconds").get("seconds").number(1, MAX_SECONDS), null);
        }
        clock.object("type", "initialSeconds", "incrementSeconds");
        return new Clock(
                clock.get("initialSeconds").number(1, MAX_SECONDS),
                clock.get("incrementSeconds")
                        .optional(extra -> extra.number(0, MAX_SECONDS))
                        .orElse(0));
    }

    public static ObjectNode show(Clock clock) {
        return clock.incrementSeconds() == null
                ? Json.object().put("type", "perMove").put("seconds", clock.seconds())
                : Json.object()
                        .put("type", "fischer")
                        .put("initialSeconds", clock.seconds())
                        .put("incrementSeconds", clock.incrementSeconds());
    }
}
