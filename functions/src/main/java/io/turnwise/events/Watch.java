package io.turnwise.events;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.time.Instant;
import java.util.List;

/** One connection's interest in one match. A disconnection may never be reported, so it also runs out. */
public record Watch(
        String match, String connection, @Override Instant discardAt) implements Document {
    public static final DocumentType<Watch> TYPE = new DocumentType<>("watch", Watch.class, 1);

    static IndexPartition partitionOf(String match) {
        return new IndexPartition(Index.OWNER, "watches/" + match);
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return match + "/" + connection;
    }

    @Override
    public List<IndexEntry> indexEntries() {
        return List.of(partitionOf(match).at(connection));
    }
}
