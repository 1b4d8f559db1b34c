package io.turnwise.webhook;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How a webhook's receiver has been faring. A sound one has no item.
 *
 * @param backlog about how many of its messages wait for another attempt
 * @param failingSince the first failure since its latest success
 * @param disabledAt when it was given up on, until its site enables it again
 */
public record WebhookHealth(
        String webhook,
        int backlog,
        @Nullable Instant failingSince,
        @Nullable Instant disabledAt) implements Document {
    public static final DocumentType<WebhookHealth> TYPE = new DocumentType<>("health", WebhookHealth.class, 1);

    /** A waiting message is in flight, and SQS allows 120,000: more than all twenty of one site's webhooks can hold. */
    static final int MAX_BACKLOG = 5_000;

    private static final Duration LONGEST_FAILURE = Duration.ofDays(3);

    static WebhookHealth of(Versioned<WebhookHealth> stored, String webhook) {
        return stored.document().orElse(new WebhookHealth(webhook, 0, null, null));
    }

    static boolean isDisabled(Documents documents, String webhook) {
        return documents.find(TYPE, webhook).filter(WebhookHealth::isDisabled).isPresent();
    }

    boolean isDisabled() {
        return disabledAt != null;
    }

    boolean isSound() {
        return backlog == 0 && failingSince == null && !isDisabled();
    }

    /** The health after an attempt, counted from 1. */
    WebhookHealth after(Attempt outcome, int attempt, Instant now) {
        if (isDisabled()) {
            return this;
        }
        if (outcome.succeeded()) {
            return new WebhookHealth(webhook, Math.max(0, backlog - 1), null, null);
        }
        int waiting = Math.max(0, backlog + (attempt == 1 ? 1 : attempt >= WebhookDispatcher.ATTEMPTS ? -1 : 0));
        Instant since = requireNonNullElse(failingSince, now);
        boolean dead = outcome.isGone() || waiting >= MAX_BACKLOG || now.isAfter(since.plus(LONGEST_FAILURE));
        return new WebhookHealth(webhook, waiting, since, dead ? now : null);
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return webhook;
    }
}
