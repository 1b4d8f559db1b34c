package io.turnwise.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.platform.Json;
import io.turnwise.store.Documents;
import java.util.function.Supplier;

/** Queues an event for each webhook that wants it. */
public final class WebhookPublisher {
    private final Documents documents;
    private final WebhookQueue queue;

    public WebhookPublisher(Documents documents, WebhookQueue queue) {
        this.documents = documents;
        this.queue = queue;
    }

    public void publish(Event event, Supplier<JsonNode> data) {
        for (Webhooks.Endpoint endpoint : Webhooks.in(documents.read(Webhooks.TYPE, event.site()))) {
            if (endpoint.events().contains(event.type())
                    && !event.at().isBefore(endpoint.createdAt())
                    && !WebhookHealth.isDisabled(documents, endpoint.id())) {
                ObjectNode payload =
                        Json.object().put("type", event.type().id()).put("timestamp", Json.time(event.at()));
                queue.add(new WebhookMessage(endpoint.id(), event, Json.write(payload.set("data", data.get()))));
            }
        }
    }
}
