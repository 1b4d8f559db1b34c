package io.turnwise.auth;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.time.Instant;
import java.util.List;

/**
 * One integrator.
 *
 * @param keys the ids of its {@link SiteKey}s that may still work
 */
public record Site(String id, String name, Instant createdAt, List<String> keys) implements Document {
    public static final DocumentType<Site> TYPE = new DocumentType<>("site", Site.class, 1);
    static final IndexPartition ALL = new IndexPartition(Index.OWNER, "sites");

    public Site withKeys(List<String> next) {
        return new Site(id, name, createdAt, next);
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return id;
    }

    @Override
    public List<IndexEntry> indexEntries() {
        return List.of(ALL.at(createdAt, id));
    }
}
