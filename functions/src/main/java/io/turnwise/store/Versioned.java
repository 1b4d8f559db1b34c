package io.turnwise.store;

import io.turnwise.platform.Json;
import io.turnwise.platform.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What a key held when it was read. Writes made from it land only if the key still holds just that. */
public final class Versioned<T extends Document> {
    private final String key;
    private final @Nullable T document;
    private final String body;
    private final @Nullable String stamp;
    private final RandomGenerator random;

    Versioned(String key, @Nullable T document, String body, @Nullable String stamp, RandomGenerator random) {
        this.key = key;
        this.document = document;
        this.body = body;
        this.stamp = stamp;
        this.random = random;
    }

    public Optional<T> document() {
        return Optional.ofNullable(document);
    }

    public String body() {
        return body;
    }

    /** Replaces the document and keeps the body. */
    public Write put(T next) {
        return put(next, body);
    }

    public Write put(T next, String nextBody) {
        String nextStamp = Write.nextStamp(Secrets.random(random, Write.ID_LENGTH), stamp);
        var item = new Item(key, nextStamp, next.format(), Json.write(next), nextBody, next.discardAt());
        return new Write(key, stamp, item, next.indexEntries());
    }

    public Write delete() {
        return new Write(key, stamp, null, List.of());
    }

    /** Whether an item is still stored, though its document is past its time. */
    public boolean hasExpired() {
        return document == null && !Write.ABSENT.equals(stamp);
    }
}
