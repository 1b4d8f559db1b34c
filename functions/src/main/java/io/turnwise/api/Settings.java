package io.turnwise.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What an operator may choose.
 *
 * @param searchBudget how much search one browser may draw at once
 * @param concurrentSearches how many long searches one process runs at a time
 * @param socketUrl the WebSocket's address, or null if it is on the API's own host
 */
public record Settings(
        Duration searchBudget,
        int concurrentSearches,
        boolean allowLocalWebhooks,
        @Nullable String socketUrl) {
    public static final Duration DEFAULT_SEARCH_BUDGET = Duration.ofMinutes(5);
}
