package io.turnwise.bot;

import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps searching within bounds: a budget for each browser, and a cap on the searches in this process. */
public final class SearchLimiter {
    /** A search this short costs about as much as the request around it, and counting it would cost more. */
    private static final Duration FREE = Duration.ofMillis(10);

    /** A second of search is earned back in this many seconds. */
    private static final int RECOVERY = 2;

    /** How much search one payer may have under way: eight of the longest, so that nobody fills the function's cap. */
    private static final Duration AT_ONCE = Duration.ofSeconds(80);

    private final Documents documents;
    private final Time time;
    private final Duration budget;
    private final SearchPermits permits;

    /** A browser may draw the whole budget at once. */
    public SearchLimiter(Documents documents, Time time, Duration budget, int concurrentSearches) {
        this.documents = documents;
        this.time = time;
        this.budget = budget;
        this.permits = new SearchPermits(concurrentSearches);
    }

    /** Runs a search of about this cost, or refuses it. */
    <T> T spend(SearchPermits.Search permit, Duration cost, Supplier<T> search) {
        if (cost.compareTo(FREE) <= 0) {
            return search.get();
        }
        permits.acquire(permit);
        try {
            // Paid beforehand, or requests sent together would all pass on the same balance.
            charge(permit.payer(), cost);
            return search.get();
        } finally {
            permits.release(permit);
        }
    }

    /** Draws on a payer's budget, or refuses. The site's own server, which is null, has none to keep to. */
    public void charge(@Nullable String payer, Duration cost) {
        if (payer != null) {
            documents.run(() -> draw(payer, cost));
        }
    }

    private void draw(String payer, Duration cost) {
        Instant now = time.now();
        Versioned<SearchBudget> stored = documents.read(SearchBudget.TYPE, payer);
        SearchBudget drawn = stored.document().orElse(new SearchBudget(payer, now, now));
        Instant busyUntil = drawn.busyUntil().isAfter(now) ? drawn.busyUntil() : now;
        refuseBefore(
                drawn.discardAt().minus(budget.multipliedBy(RECOVERY)),
                now,
                "this player's budget of search time is used up for now");
        refuseBefore(busyUntil.minus(AT_ONCE), now, "this player has asked for too many searches at once");
        documents.commit(stored.put(
                new SearchBudget(payer, busyUntil.plus(cost), drawn.discardAt().plus(cost.multipliedBy(RECOVERY)))));
    }

    private static void refuseBefore(Instant allowedAfter, Instant now, String cause) {
        if (!now.isAfter(allowedAfter)) {
            throw ErrorCode.RATE_LIMITED
                    .because(cause)
                    .retryAfter(Duration.between(now, allowedAfter).plusSeconds(1));
        }
    }
}
