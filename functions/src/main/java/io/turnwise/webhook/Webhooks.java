package io.turnwise.webhook;

import io.turnwise.store.Document;
import io.turnwise.store.Documents;
import io.turnwise.store.Kind;
import io.turnwise.store.Slot;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** All of a site's webhooks in one item, so that each change costs the stream one read. */
public record Webhooks(String site, List<Endpoint> endpoints) implements Document {
    public static final Kind<Webhooks> KIND = new Kind<>("webhooks", Webhooks.class);

    /**
     * One receiver.
     *
     * @param secret signs what it is sent
     */
    public record Endpoint(String id, String url, List<EventType> events, String secret, Instant createdAt) {}

    static List<Endpoint> in(Slot<Webhooks> slot) {
        return slot.document().map(Webhooks::endpoints).orElse(List.of());
    }

    static Optional<Endpoint> find(Documents documents, String site, String id) {
        return in(documents.read(KIND, site)).stream()
                .filter(endpoint -> endpoint.id().equals(id))
                .findFirst();
    }

    @Override
    public String key() {
        return KIND.key(site);
    }
}
