package io.turnwise.webhook;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How one try at a receiver went: the status that it answered with, or why it gave none.
 *
 * @param retryAfter how long the receiver asked to be left alone
 */
public record Attempt(
        @Nullable Integer responseStatus, @Nullable String error, Duration retryAfter) {
    private static final int GONE = 410;

    public Attempt(@Nullable Integer responseStatus, @Nullable String error) {
        this(responseStatus, error, Duration.ZERO);
    }

    boolean succeeded() {
        return responseStatus != null && responseStatus / 100 == 2;
    }

    boolean isGone() {
        return responseStatus != null && responseStatus == GONE;
    }
}
