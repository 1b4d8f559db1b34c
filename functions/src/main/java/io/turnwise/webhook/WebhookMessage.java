package io.turnwise.webhook;

import io.turnwise.platform.Secrets;

/** One event on its way to one webhook: the message in the queue. */
public record WebhookMessage(String webhook, Event event, String payload) {
    /** The {@code webhook-id}. It is the same however often the stream repeats the event. */
    public String id() {
        return "msg_" + Secrets.digest(webhook + "/" + event.subject() + "/" + event.version());
    }
}
