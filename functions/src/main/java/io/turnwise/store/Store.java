package io.turnwise.store;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** Up to {@code limit} entries of a list, from its start or from just past a position. The list may lag. */
    List<Entry> list(IndexPartition partition, Direction direction, @Nullable String past, int limit);

    /**
     * Some of the items whose keys start so, in the store's own order. It reads the whole store, so no request may use it.
     *
     * @param after the previous page's {@link Page#next()}
     */
    Page<Item> scan(String prefix, @Nullable String after);

    /** Every page of a {@link #scan}, read as the stream is consumed. */
    default Stream<Item> scanAll(String prefix) {
        return Stream.iterate(
                        Optional.of(scan(prefix, null)),
                        Optional::isPresent,
                        page -> page.map(Page::next).map(next -> scan(prefix, next)))
                .flatMap(page -> page.orElseThrow().items().stream());
    }

    /** An item as a list holds it: without its body. */
    record Entry(String position, String key, int format, String head) {}
}
