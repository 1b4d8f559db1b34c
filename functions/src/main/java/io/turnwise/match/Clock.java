package io.turnwise.match;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.http.Field;
import io.turnwise.platform.Json;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A match's time control.
 *
 * @param seconds the time that each seat starts with
 * @param incrementSeconds what a Fischer clock adds after each move; null for a clock that starts afresh at each move
 */
public record Clock(int seconds, @Nullable Integer incrementSeconds) {
    private static final int MAX_SECONDS = 366 * 86_400;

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

    long initialMs() {
        return 1000L * seconds;
    }

    /** A seat's time after it has moved with this much left. */
    long afterMove(long remainingMs) {
        return incrementSeconds == null ? initialMs() : remainingMs + 1000L * incrementSeconds;
    }

    /** A seat's time after so many of its moves were taken back. It returns their increments, but keeps one to move on. */
    long afterTakeback(long remainingMs, long moves) {
        if (incrementSeconds == null) {
            return initialMs();
        }
        long incrementMs = 1000L * incrementSeconds;
        return Math.max(remainingMs - moves * incrementMs, Math.min(remainingMs, incrementMs));
    }

    /** SGF's {@code TM} and {@code OT}. */
    Map<String, String> sgfLabels() {
        return incrementSeconds == null
                ? Map.of("TM", "0", "OT", seconds + " per move")
                : Map.of("TM", Integer.toString(seconds), "OT", incrementSeconds + " fischer");
    }

    public ObjectNode show() {
        return incrementSeconds == null
                ? Json.object().put("type", "perMove").put("seconds", seconds)
                : Json.object()
                        .put("type", "fischer")
                        .put("initialSeconds", seconds)
                        .put("incrementSeconds", incrementSeconds);
    }
}
