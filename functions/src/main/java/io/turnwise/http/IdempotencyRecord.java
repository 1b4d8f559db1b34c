package io.turnwise.http;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import java.time.Instant;

/**
 * Proof that a request with an {@code Idempotency-Key} has been carried out.
 *
 * @param id a digest of the caller, the route and the key
 * @param request a digest of the body
 * @param resource the id of what it created
 */
public record IdempotencyRecord(
        String id,
        String request,
        String resource,
        @Override Instant discardAt) implements Document {
    public static final DocumentType<IdempotencyRecord> TYPE =
            new DocumentType<>("receipt", IdempotencyRecord.class, 1);

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return id;
    }
}
