package io.turnwise.auth;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a site's key: its digest. The first half finds the item, and the whole is compared in constant time.
 *
 * @param discardAt when a rotated key stops working
 */
public record SiteKey(
        String digest, String site, @Override @Nullable Instant discardAt) implements Document {
    public static final DocumentType<SiteKey> TYPE = new DocumentType<>("key", SiteKey.class, 1);

    static String idOf(String digest) {
        return digest.substring(0, digest.length() / 2);
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return idOf(digest);
    }
}
