package io.turnwise.harness;

import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Lets a test act between another request's read and its write. */
public final class InterleavingStore implements Store {
    private final Store store;
    private final AtomicReference<Runnable> pending = new AtomicReference<>();

    public InterleavingStore(Store store) {
        this.store = store;
    }

    public void beforeNextCommit(Runnable action) {
        pending.set(action);
    }

    @Override
    public Optional<Item> get(String key) {
        return store.get(key);
    }

    @Override
    public boolean commit(List<Write> writes) {
        Optional.ofNullable(pending.getAndSet(null)).ifPresent(Runnable::run);
        return store.commit(writes);
    }

    @Override
    public List<Entry> list(IndexPartition partition, String below, int limit) {
        return store.list(partition, below, limit);
    }
}
