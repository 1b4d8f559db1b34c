package io.turnwise.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import io.turnwise.store.Documents;
import java.util.function.Supplier;

/** Queues an event for each webhook that wants it. */
public final class Announcer {
    private final Documents documents;
    private final Mailbag mailbag;

    public Announcer(Documents documents, Mailbag mailbag) {
        this.documents = documents;
        this.mailbag = mailbag;
    }

    public void announce(Event event, Supplier<JsonNode> data) {
        for (Webhooks.Endpoint endpoint : Webhooks.in(documents.read(Webhooks.KIND, event.site()))) {
            if (endpoint.events().contains(event.type()) && !event.at().isBefore(endpoint.createdAt())) {
                ObjectNode payload =
                        Json.object().put("type", event.type().id()).put("timestamp", Json.time(event.at()));
                mailbag.add(new Letter(endpoint.id(), event, Json.write(payload.set("data", data.get()))));
            }
        }
    }
}
