package io.turnwise.match;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A match's time control: Fischer's if it has an increment, byo-yomi if it has periods, and else one that starts afresh
 * at each move. A seat's time is always one number, which is how long it has until it loses.
 *
 * @param seconds the main time that each seat starts with
 * @param maxSeconds what increments cannot take a seat's time above
 * @param afterFirstMoves whether a seat's first move is free of the clock
 */
public record Clock(
        int seconds,
        @Nullable Integer incrementSeconds,
        @Nullable Integer maxSeconds,
        @Nullable Periods periods,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean afterFirstMoves) {
    /** How long a first move that is free of the clock may take. */
    static final long FIRST_MOVE_MS = Duration.ofDays(1).toMillis();

    /** The periods that follow the main time. One in which a move is made is not used up. */
    public record Periods(int count, int seconds) {
        /** How many are not yet used up, with this much time to go. */
        public long left(long remainingMs) {
            return Math.max(0, Math.min(count, -Math.floorDiv(-remainingMs, 1000L * seconds)));
        }
    }

    long initialMs() {
        return 1000L * seconds + (periods == null ? 0 : 1000L * periods.count * periods.seconds);
    }

    /** A seat's time after it has moved with this much left. */
    long afterMove(long remainingMs) {
        if (periods != null) {
            return Math.max(remainingMs, 1000L * periods.seconds * Math.max(1, periods.left(remainingMs)));
        }
        if (incrementSeconds == null) {
            return initialMs();
        }
        long raisedMs = remainingMs + 1000L * incrementSeconds;
        return maxSeconds == null ? raisedMs : Math.max(remainingMs, Math.min(raisedMs, 1000L * maxSeconds));
    }

    /**
     * A seat's time after some of its moves were taken back. It returns their increments, but keeps up to one to move
     * on, and never more than it had when it made the first of them.
     *
     * @param secondsLeft what its clock showed after each of those moves
     */
    long afterTakeback(long remainingMs, long[] secondsLeft) {
        if (incrementSeconds == null) {
            return periods == null ? initialMs() : remainingMs;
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
        if (periods != null) {
            return Map.of("TM", Integer.toString(seconds), "OT", periods.count + "x" + periods.seconds + " byo-yomi");
        }
        return incrementSeconds == null
                ? Map.of("TM", "0", "OT", seconds + " per move")
                : Map.of("TM", Integer.toString(seconds), "OT", incrementSeconds + " fischer");
    }
}
