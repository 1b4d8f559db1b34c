package io.turnwise.match;

import io.turnwise.rules.Seat;
import org.jspecify.annotations.Nullable;

/**
 * An offer of a draw or a take-back. The latest few are kept after they close, so that repeats are known.
 *
 * @param version the version that it was sent with
 * @param toPly where a take-back returns to
 */
public record Offer(
        String id,
        Type type,
        Seat seat,
        long version,
        @Nullable Integer toPly,
        State state) {
    /** What is offered. */
    public enum Type {
        DRAW,
        TAKEBACK
    }

    /** What has become of it. */
    public enum State {
        OPEN,
        ACCEPTED,
        DECLINED,
        WITHDRAWN
    }

    public boolean isOpen() {
        return state == State.OPEN;
    }

    Offer closed(State end) {
        return new Offer(id, type, seat, version, toPly, end);
    }
}
