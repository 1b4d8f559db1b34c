package io.turnwise.webhook;

import org.jspecify.annotations.Nullable;

/** How one try at a receiver went: the status that it answered with, or why it gave none. */
public record Attempt(
        @Nullable Integer responseStatus, @Nullable String error) {
    boolean succeeded() {
        return responseStatus != null && responseStatus / 100 == 2;
    }
}
