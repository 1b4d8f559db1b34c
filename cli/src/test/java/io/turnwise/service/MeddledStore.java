package io.turnwise.service;

import io.turnwise.store.Item;
import io.turnwise.store.Shelf;
import io.turnwise.store.Store;
import io.turnwise.store.Write;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Lets a test act between another request's read and its write. */
final class MeddledStore implements Store {
    private final Store store;
    private final AtomicReference<Runnable> meddling = new AtomicReference<>();

    MeddledStore(Store store) {
        this.store = store;
    }

    void beforeNextCommit(Runnable action) {
        meddling.set(action);
    }

    @Override
    public Optional<Item> get(String key) {
        return store.get(key);
    }

    @Override
    public boolean commit(List<Write> writes) {
        Optional.ofNullable(meddling.getAndSet(null)).ifPresent(Runnable::run);
        return store.commit(writes);
    }

    @Override
    public List<Entry> list(Shelf shelf, String below, int limit) {
        return store.list(shelf, below, limit);
    }
}
