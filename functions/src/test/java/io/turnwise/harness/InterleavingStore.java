package io.turnwise.harness;

import io.turnwise.store.Direction;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Lets a test act between another request's read and its write. */
public final class InterleavingStore implements Store {
    private final Store store;
    private final AtomicReference<Runnable> afterRead = new AtomicReference<>();
    private final AtomicReference<Runnable> pending = new AtomicReference<>();
    private volatile String unlisted;

    public InterleavingStore(Store store) {
        this.store = store;
    }

    /** Runs the action just after the next read, which is when a request's credential has been checked. */
    public void afterNextRead(Runnable action) {
        afterRead.set(action);
    }

    public void beforeNextCommit(Runnable action) {
        pending.set(action);
    }

    /** Leaves an item out of every list, as an index that lags does. */
    public void unlist(String key) {
        unlisted = key;
    }

    @Override
    public Optional<Item> get(String key) {
        Optional<Item> item = store.get(key);
        Optional.ofNullable(afterRead.getAndSet(null)).ifPresent(Runnable::run);
        return item;
    }

    @Override
    public boolean commit(List<Write> writes) {
        Optional.ofNullable(pending.getAndSet(null)).ifPresent(Runnable::run);
        return store.commit(writes);
    }

    @Override
    public Page<Item> scan(String prefix, String after) {
        return store.scan(prefix, after);
    }

    @Override
    public List<Entry> list(IndexPartition partition, Direction direction, String past, int limit) {
        return store.list(partition, direction, past, limit).stream()
                .filter(entry -> !entry.key().equals(unlisted))
                .toList();
    }
}
