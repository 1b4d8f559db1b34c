package io.turnwise.webhook;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a message has fared. It keeps no payload, and so no player's id or name. */
public record Delivery(
        String id, String webhook, Event event, State status, int attempts, Reply latest, Instant attemptedAt)
        implements Document {
    public static final DocumentType<Delivery> TYPE = new DocumentType<>("delivery", Delivery.class, 1);

    private static final Duration KEPT_FOR = Duration.ofDays(7);

    /** What is kept of an {@link Attempt}. */
    public record Reply(
            @Nullable Integer responseStatus, @Nullable String error) {}

    /** Where a delivery stands. */
    public enum State {
        RETRYING,
        DELIVERED,
        /** Given up. */
        FAILED
    }

    static IndexPartition partitionOf(String webhook) {
        return new IndexPartition(Index.OWNER, "deliveries/" + webhook);
    }

    ObjectNode show() {
        return Json.object()
                .put("id", id)
                .put("type", event.type().id())
                .put("subject", event.subject())
                .put("status", Json.name(status))
                .put("attempts", attempts)
                .put("responseStatus", latest.responseStatus())
                .put("error", latest.error())
                .put("createdAt", Json.time(event.at()))
                .put("attemptedAt", Json.time(attemptedAt));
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
        return List.of(partitionOf(webhook).shardOf(id).at(event.at(), id));
    }

    @Override
    public Instant discardAt() {
        return attemptedAt.plus(KEPT_FOR);
    }
}
