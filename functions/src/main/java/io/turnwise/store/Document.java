package io.turnwise.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record that is stored as an item's head. Its components are a stored format. */
public interface Document {
    DocumentType<?> type();

    /** What tells it from the others of its type. */
    String itemId();

    /** The oldest format that can hold this very document, so that a rollback reads as much as it can. */
    default int format() {
        return type().format();
    }

    default String key() {
        return type().key(itemId());
    }

    default List<IndexEntry> indexEntries() {
        return List.of();
    }

    /** When it stops existing, or null for never. */
    default @Nullable Instant discardAt() {
        return null;
    }
}
