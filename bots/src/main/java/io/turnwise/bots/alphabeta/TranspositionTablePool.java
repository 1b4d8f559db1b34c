package io.turnwise.bots.alphabeta;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.bots.common.Limits;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Semaphore;

/**
 * Leases transposition tables that are sized by the work ahead. Timed searches share a quarter of the heap, and get
 * smaller tables when it runs short. Fixed work always gets the same size, since the size affects the result.
 */
final class TranspositionTablePool {
    private static final int MIN_ENTRIES = 1 << 8;
    private static final int MAX_ENTRIES = 1 << 20;
    private static final int ALWAYS_GRANTED = 1 << 16;
    private static final long NANOS_PER_ENTRY = 500;

    private static final Semaphore SPARE_ENTRIES = new Semaphore(
            (int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 4 / TranspositionTable.ENTRY_BYTES));
    private static final Queue<TranspositionTable> IDLE_SMALL = new ArrayBlockingQueue<>(8);
    private static final Queue<TranspositionTable> IDLE_LARGE = new ArrayBlockingQueue<>(2);

    private TranspositionTablePool() {}

    /** An empty table, until it is closed. */
    record Lease(TranspositionTable table, int entries) implements AutoCloseable {
        @Override
        public void close() {
            if (entries > ALWAYS_GRANTED) {
                SPARE_ENTRIES.release(entries);
            }
            idle(entries).offer(table);
        }
    }

    static Lease acquire(Limits limits) {
        int entries = limits.isTimed()
                ? entriesFor(limits.remainingNanos() / NANOS_PER_ENTRY)
                : Math.min(entriesFor(limits.nodes()), ALWAYS_GRANTED);
        while (entries > ALWAYS_GRANTED && !SPARE_ENTRIES.tryAcquire(entries)) {
            entries /= 2;
        }
        var lease = new Lease(requireNonNullElse(idle(entries).poll(), new TranspositionTable()), entries);
        try {
            lease.table().reset(entries);
        } catch (OutOfMemoryError noRoom) {
            lease.close();
            throw noRoom;
        }
        return lease;
    }

    static int entriesFor(long positions) {
        return Integer.highestOneBit((int) Math.max(MIN_ENTRIES, Math.min(MAX_ENTRIES, positions)));
    }

    private static Queue<TranspositionTable> idle(int entries) {
        return entries > ALWAYS_GRANTED ? IDLE_LARGE : IDLE_SMALL;
    }
}
