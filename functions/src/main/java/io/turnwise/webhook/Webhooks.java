package io.turnwise.webhook;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** All of a site's webhooks in one item, so that each change costs the stream one read. */
public record Webhooks(String site, List<Endpoint> endpoints) implements Document {
    public static final DocumentType<Webhooks> TYPE = new DocumentType<>("webhooks", Webhooks.class, 2);

    /**
     * One receiver.
     *
     * @param secret signs what it is sent
     */
    public record Endpoint(String id, String url, List<EventType> events, String secret, Instant createdAt) {}

    static List<Endpoint> in(Versioned<Webhooks> stored) {
        return stored.document().map(Webhooks::endpoints).orElse(List.of());
    }

    static Optional<Endpoint> find(Documents documents, String site, String id) {
        return in(documents.read(TYPE, site)).stream()
                .filter(endpoint -> endpoint.id().equals(id))
                .findFirst();
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return site;
    }

    @Override
    public int format() {
        return endpoints.stream().allMatch(endpoint -> EventType.DEFAULTS.containsAll(endpoint.events())) ? 1 : 2;
    }
}
