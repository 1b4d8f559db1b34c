package io.turnwise.bot;

import io.turnwise.bots.Deadline;
import io.turnwise.platform.ErrorCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shares out the searches that one process runs at a time. Hints and analyses get at most half, so that a bot can still
 * reply; one payer gets at most half, with one hint among them.
 */
final class SearchPermits {
    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(1);

    private final int all;
    private final int half;
    private final List<Search> running = new ArrayList<>();

    /**
     * One search.
     *
     * @param payer null for a site's own server
     * @param advice whether it is a hint or an analysis, which no clock waits for
     */
    record Search(@Nullable String payer, boolean advice) {}

    SearchPermits(int all) {
        this.all = all;
        half = Math.max(1, all / 2);
    }

    /** Waits briefly for a permit, and then refuses. */
    synchronized void acquire(Search search) {
        Deadline patience = Deadline.inMillis(LONGEST_QUEUE.toMillis());
        while (payerIsAtLimit(search) || running.size() >= all || (search.advice() && count(Search::advice) >= half)) {
            if (patience.hasPassed() || !await(patience)) {
                throw (payerIsAtLimit(search)
                                ? ErrorCode.RATE_LIMITED.because("this player has asked for too many searches at once")
                                : ErrorCode.UNAVAILABLE.because("every bot is busy; nothing was changed"))
                        .retryAfter(LONGEST_QUEUE);
            }
        }
        running.add(search);
    }

    synchronized void release(Search search) {
        running.remove(search);
        notifyAll();
    }

    private boolean payerIsAtLimit(Search search) {
        String payer = search.payer();
        return payer != null
                && (count(other -> payer.equals(other.payer())) >= half
                        || (search.advice() && running.contains(search)));
    }

    private long count(Predicate<Search> which) {
        return running.stream().filter(which).count();
    }

    private boolean await(Deadline patience) {
        try {
            TimeUnit.NANOSECONDS.timedWait(this, patience.remainingNanos());
            return true;
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
