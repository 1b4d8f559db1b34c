package io.turnwise.store;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Items under keys, with conditional writes and ordered lists. Any method may throw {@link StoreUnavailable}. */
public interface Store {
    /** A consistent read. An item may outlive its {@link Item#discardAt()}. */
    Optional<Item> get(String key);

    /**
     * Makes all the writes or none, and returns false for none: a condition failed, or another writer was in the way.
     * A commit that landed but lost its reply returns true.
     */
    boolean commit(List<Write> writes);

    /** Up to {@code limit} entries of a list, from the top down or from just below a position. The list may lag. */
    List<Entry> list(IndexPartition partition, @Nullable String below, int limit);

    /** An item as a list holds it: without its body. */
    record Entry(String position, String key, int format, String head) {}
}
