package io.turnwise.notice;

import io.turnwise.store.Document;
import io.turnwise.store.Index;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import io.turnwise.store.Shelf;
import java.time.Instant;
import java.util.List;

/** One connection's interest in one match. A disconnection may never be reported, so it also runs out. */
public record Watch(
        String match, String connection, @Override Instant discardAt) implements Document {
    public static final Kind<Watch> KIND = new Kind<>("watch", Watch.class);

    static Shelf shelfOf(String match) {
        return new Shelf(Index.OWNER, "watches/" + match);
    }

    @Override
    public String key() {
        return KIND.key(match + "/" + connection);
    }

    @Override
    public List<Listing> listings() {
        return List.of(shelfOf(match).at(connection));
    }
}
