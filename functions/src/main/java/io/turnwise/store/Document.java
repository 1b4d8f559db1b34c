package io.turnwise.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record that is stored as an item's head. Its components are a stored format. */
public interface Document {
    /** The item's key, from {@link Kind#key}. */
    String key();

    default List<Listing> listings() {
        return List.of();
    }

    /** When it stops existing, or null for never. */
    default @Nullable Instant discardAt() {
        return null;
    }
}
