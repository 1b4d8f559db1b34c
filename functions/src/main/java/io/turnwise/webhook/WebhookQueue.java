package io.turnwise.webhook;

/** The queue between the stream and the {@link WebhookDispatcher}. A message that it has taken survives a crash. */
@FunctionalInterface
public interface WebhookQueue {
    void add(WebhookMessage message);
}
