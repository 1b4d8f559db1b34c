package io.turnwise.events;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.IndexEntry;
import java.time.Instant;
import java.util.List;

/**
 * The work left over from erasing a player. It names them by their handle alone.
 *
 * @param last whether the pass that is due is the final one
 */
public record Erasure(String handle, Instant dueAt, boolean last) implements Document {
    public static final DocumentType<Erasure> TYPE = new DocumentType<>("erasure", Erasure.class, 1);

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return handle;
    }

    @Override
    public List<IndexEntry> indexEntries() {
        return List.of(IndexEntry.due(dueAt, handle));
    }
}
