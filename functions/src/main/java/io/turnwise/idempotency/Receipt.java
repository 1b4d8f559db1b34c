package io.turnwise.idempotency;

import io.turnwise.store.Document;
import io.turnwise.store.Kind;
import java.time.Instant;

/**
 * Proof that a request with an {@code Idempotency-Key} has been carried out.
 *
 * @param id a digest of the caller, the route and the key
 * @param request a digest of the body
 * @param resource the id of what it created
 */
public record Receipt(
        String id,
        String request,
        String resource,
        @Override Instant discardAt) implements Document {
    public static final Kind<Receipt> KIND = new Kind<>("receipt", Receipt.class);

    @Override
    public String key() {
        return KIND.key(id);
    }
}
