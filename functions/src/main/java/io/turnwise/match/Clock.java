package io.turnwise.match;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A match's time control.
 *
 * @param seconds the time that each seat starts with
 * @param incrementSeconds what a Fischer clock adds after each move; null for a clock that starts afresh at each move
 */
public record Clock(int seconds, @Nullable Integer incrementSeconds) {

    long initialMs() {
        return 1000L * seconds;
    }

    /** A seat's time after it has moved with this much left. */
    long afterMove(long remainingMs) {
        return incrementSeconds == null ? initialMs() : remainingMs + 1000L * incrementSeconds;
    }

    /**
     * A seat's time after some of its moves were taken back. It returns their increments, but keeps up to one to move
     * on, and never more than it had when it made the first of them.
     *
     * @param secondsLeft what its clock showed after each of those moves
     */
    long afterTakeback(long remainingMs, long[] secondsLeft) {
        if (incrementSeconds == null) {
            return initialMs();
        }
        if (secondsLeft.length == 0) {
            return remainingMs;
        }
        long incrementMs = 1000L * incrementSeconds;
        long hadMs = 1000 * secondsLeft[0] - incrementMs;
        long keptMs = Math.min(remainingMs, Math.min(incrementMs, hadMs));
        return Math.max(remainingMs - secondsLeft.length * incrementMs, keptMs);
    }

    /** SGF's {@code TM} and {@code OT}. */
    public Map<String, String> sgfLabels() {
        return incrementSeconds == null
                ? Map.of("TM", "0", "OT", seconds + " per move")
                : Map.of("TM", Integer.toString(seconds), "OT", incrementSeconds + " fischer");
    }
}
