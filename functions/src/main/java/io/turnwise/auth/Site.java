package io.turnwise.auth;

import io.turnwise.store.Document;
import io.turnwise.store.Index;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import io.turnwise.store.Shelf;
import java.time.Instant;
import java.util.List;

/**
 * One integrator.
 *
 * @param keys the ids of its {@link SiteKey}s that may still work
 */
public record Site(String id, String name, Instant createdAt, List<String> keys) implements Document {
    public static final Kind<Site> KIND = new Kind<>("site", Site.class);
    static final Shelf ALL = new Shelf(Index.OWNER, "sites");

    Site withKeys(List<String> next) {
        return new Site(id, name, createdAt, next);
    }

    @Override
    public String key() {
        return KIND.key(id);
    }

    @Override
    public List<Listing> listings() {
        return List.of(ALL.at(createdAt, id));
    }
}
