package io.turnwise.erasure;

import io.turnwise.store.Document;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import java.time.Instant;
import java.util.List;

/**
 * The work left over from erasing a player. It names them by their handle alone.
 *
 * @param last whether the pass that is due is the final one
 */
public record Erasure(String handle, Instant dueAt, boolean last) implements Document {
    public static final Kind<Erasure> KIND = new Kind<>("erasure", Erasure.class);

    @Override
    public String key() {
        return KIND.key(handle);
    }

    @Override
    public List<Listing> listings() {
        return List.of(Listing.due(dueAt, handle));
    }
}
