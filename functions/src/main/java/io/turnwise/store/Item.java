package io.turnwise.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a store holds under one key.
 *
 * @param stamp the ids of the latest writes, newest first: see {@link Write}
 * @param format the version of the head's and the body's layout
 * @param head JSON, which lists and the stream of changes carry too
 * @param body text that only a read by key gives, such as a match's SGF
 * @param discardAt when the store may drop it, or null for never
 */
public record Item(
        String key,
        String stamp,
        int format,
        String head,
        String body,
        @Nullable Instant discardAt) {}
