package io.turnwise.match;

import io.turnwise.rules.Seat;
import org.jspecify.annotations.Nullable;

/**
 * Why a match was aborted.
 *
 * @param by the seat that called it off, if one did
 */
public record Abort(Reason reason, @Nullable Seat by) {
    /** Who or what did it. */
    public enum Reason {
        SEAT,
        SITE,
        NO_SHOW,
        ERASURE
    }
}
