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
import java.util.random.RandomGenerator;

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

    /** A pause is up to this much longer or shorter, so that what failed together does not come back together. */
    private static final double JITTER = 0.2;

    private final Documents documents;
    private final Sender sender;
    private final Time time;
    private final RandomGenerator random;

    public WebhookDispatcher(Documents documents, Sender sender, Time time, RandomGenerator random) {
        this.documents = documents;
        this.sender = sender;
        this.time = time;
        this.random = random;
    }

    /**
     * Makes one attempt, counted from 1.
     *
     * @return empty if the message is done with; else how long to wait for its next attempt, and no time after the last
     */
    public Optional<Duration> deliver(WebhookMessage message, int attempt) {
        Optional<Webhooks.Endpoint> endpoint =
                Webhooks.find(documents, message.event().site(), message.webhook());
        if (endpoint.isEmpty() || isDelivered(documents.read(Delivery.TYPE, message.id()))) {
            return Optional.empty();
        }
        if (WebhookHealth.isDisabled(documents, message.webhook())) {
            record(message, Delivery.State.FAILED, attempt - 1, new Attempt(null, "the webhook is disabled"));
            return Optional.empty();
        }
        Attempt outcome = sender.post(
                URI.create(endpoint.get().url()),
                headers(message, endpoint.get().secret()),
                message.payload());
        boolean last = attempt >= ATTEMPTS || outcome.isGone();
        Delivery.State failure = last ? Delivery.State.FAILED : Delivery.State.RETRYING;
        record(message, outcome.succeeded() ? Delivery.State.DELIVERED : failure, attempt, outcome);
        updateHealth(message.webhook(), outcome, attempt);
        if (outcome.succeeded() || outcome.isGone()) {
            return Optional.empty();
        }
        return Optional.of(last ? Duration.ZERO : pause(attempt, outcome.retryAfter()));
    }

    /** The receiver may ask for a longer pause than ours, up to our longest. */
    private Duration pause(int attempt, Duration asked) {
        long askedMs =
                Math.min(asked.toMillis(), BACK_OFF.get(BACK_OFF.size() - 1).toMillis());
        double ownMs = BACK_OFF.get(attempt - 1).toMillis() * (1 + random.nextDouble(-JITTER, JITTER));
        return Duration.ofMillis((long) Math.max(ownMs, askedMs * (1 + random.nextDouble(JITTER))));
    }

    private void record(WebhookMessage message, Delivery.State state, int attempts, Attempt latest) {
        var reply = new Delivery.Reply(latest.responseStatus(), latest.error());
        documents.run(() -> {
            Versioned<Delivery> stored = documents.read(Delivery.TYPE, message.id());
            if (!isDelivered(stored)) {
                documents.commit(stored.put(new Delivery(
                        message.id(), message.webhook(), message.event(), state, attempts, reply, time.now())));
            }
        });
    }

    private void updateHealth(String webhook, Attempt outcome, int attempt) {
        documents.run(() -> {
            Versioned<WebhookHealth> stored = documents.read(WebhookHealth.TYPE, webhook);
            WebhookHealth before = WebhookHealth.of(stored, webhook);
            WebhookHealth after = before.after(outcome, attempt, time.now());
            if (!after.equals(before)) {
                documents.commit(after.isSound() ? stored.delete() : stored.put(after));
            }
        });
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
