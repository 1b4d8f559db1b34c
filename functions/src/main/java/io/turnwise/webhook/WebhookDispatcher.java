package io.turnwise.webhook;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Signs and sends messages, and records how each try went. */
public final class WebhookDispatcher {
    private static final List<Duration> BACK_OFF = List.of(
            Duration.ofSeconds(2),
            Duration.ofSeconds(10),
            Duration.ofMinutes(1),
            Duration.ofMinutes(5),
            Duration.ofMinutes(30),
            Duration.ofHours(2),
            Duration.ofHours(6));

    /** The template's queue dead-letters a message after as many receipts. */
    public static final int ATTEMPTS = BACK_OFF.size() + 1;

    private final Documents documents;
    private final Sender sender;
    private final Time time;

    public WebhookDispatcher(Documents documents, Sender sender, Time time) {
        this.documents = documents;
        this.sender = sender;
        this.time = time;
    }

    /** How long to wait after a failed attempt, counted from 1; no time after the last. */
    public static Duration pauseAfter(int attempt) {
        return attempt < ATTEMPTS ? BACK_OFF.get(attempt - 1) : Duration.ZERO;
    }

    /** Makes one attempt, counted from 1, and returns whether the message is done with. */
    public boolean deliver(WebhookMessage message, int attempt) {
        Optional<Webhooks.Endpoint> endpoint =
                Webhooks.find(documents, message.event().site(), message.webhook());
        if (endpoint.isEmpty() || isDelivered(documents.read(Delivery.TYPE, message.id()))) {
            return true;
        }
        Attempt outcome = sender.post(
                URI.create(endpoint.get().url()),
                headers(message, endpoint.get().secret()),
                message.payload());
        Delivery.State failure = attempt < ATTEMPTS ? Delivery.State.RETRYING : Delivery.State.FAILED;
        Delivery.State state = outcome.succeeded() ? Delivery.State.DELIVERED : failure;
        documents.run(() -> {
            Versioned<Delivery> stored = documents.read(Delivery.TYPE, message.id());
            if (!isDelivered(stored)) {
                documents.commit(stored.put(new Delivery(
                        message.id(), message.webhook(), message.event(), state, attempt, outcome, time.now())));
            }
        });
        return outcome.succeeded();
    }

    private static boolean isDelivered(Versioned<Delivery> stored) {
        return stored.document()
                .filter(delivery -> delivery.status() == Delivery.State.DELIVERED)
                .isPresent();
    }

    private Map<String, String> headers(WebhookMessage message, String secret) {
        long seconds = time.now().getEpochSecond();
        try {
            return Map.of(
                    "webhook-id", message.id(),
                    "webhook-timestamp", Long.toString(seconds),
                    "webhook-signature", new Webhook(secret).sign(message.id(), seconds, message.payload()));
        } catch (WebhookSigningException | EmptyWebhookSecretException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
