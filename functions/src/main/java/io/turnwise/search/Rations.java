package io.turnwise.search;

import io.turnwise.http.Code;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Slot;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps searching within bounds: a budget for each browser, and a cap on the searches in this process. */
public final class Rations {
    /** A search this short costs about as much as the request around it, and rationing it would cost more. */
    private static final Duration FREE = Duration.ofMillis(10);

    /** A second of search is earned back in this many seconds. */
    private static final int RECOVERY = 2;

    /** How much search one payer may have under way: eight of the longest, so that nobody fills the function's cap. */
    private static final Duration AT_ONCE = Duration.ofSeconds(80);

    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(1);

    private final Documents documents;
    private final Time time;
    private final Duration budget;
    private final Semaphore places;

    /** A browser may draw the whole budget at once. */
    public Rations(Documents documents, Time time, Duration budget, int concurrentSearches) {
        this.documents = documents;
        this.time = time;
        this.budget = budget;
        this.places = new Semaphore(concurrentSearches, true);
    }

    /**
     * Runs a search of about this cost, or refuses it.
     *
     * @param payer whose budget it draws on, or null for the site's own server
     */
    <T> T spend(@Nullable String payer, Duration cost, Supplier<T> search) {
        if (cost.compareTo(FREE) <= 0) {
            return search.get();
        }
        takePlace();
        try {
            // Paid beforehand, or requests sent together would all pass on the same balance.
            if (payer != null) {
                documents.run(() -> charge(payer, cost));
            }
            return search.get();
        } finally {
            places.release();
        }
    }

    /** Waits. A function that waits is paid for like one that searches, so a browser's wait is rationed too. */
    public void idle(@Nullable String payer, Duration wait) {
        if (payer != null) {
            documents.run(() -> charge(payer, wait));
        }
        time.sleep(wait);
    }

    private void charge(String payer, Duration cost) {
        Instant now = time.now();
        Slot<Budget> slot = documents.read(Budget.KIND, payer);
        Budget drawn = slot.document().orElse(new Budget(payer, now, now));
        Instant busyUntil = drawn.busyUntil().isAfter(now) ? drawn.busyUntil() : now;
        refuseBefore(
                drawn.discardAt().minus(budget.multipliedBy(RECOVERY)),
                now,
                "this player's budget of search time is used up for now");
        refuseBefore(busyUntil.minus(AT_ONCE), now, "this player has asked for too many searches at once");
        documents.commit(slot.put(
                new Budget(payer, busyUntil.plus(cost), drawn.discardAt().plus(cost.multipliedBy(RECOVERY)))));
    }

    private static void refuseBefore(Instant allowedAfter, Instant now, String cause) {
        if (!now.isAfter(allowedAfter)) {
            throw Code.RATE_LIMITED
                    .because(cause)
                    .retryAfter(Duration.between(now, allowedAfter).plusSeconds(1));
        }
    }

    private void takePlace() {
        try {
            if (places.tryAcquire(LONGEST_QUEUE.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw Code.UNAVAILABLE.because("every bot is busy; nothing was changed").retryAfter(LONGEST_QUEUE);
    }
}
