package io.turnwise.cli.serve;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.turnwise.api.Service;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Versioned;
import io.turnwise.webhook.WebhookDispatcher;
import io.turnwise.webhook.WebhookMessage;
import io.turnwise.webhook.WebhookQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The webhook queue without SQS. Messages wait in the store, and each webhook has threads of its own. */
public final class LocalWebhookQueue implements WebhookQueue {
    private static final IndexPartition OUTBOX = new IndexPartition(Index.OWNER, "outbox");
    private static final int THREADS_A_WEBHOOK = 4;
    private static final Duration AFTER_STORE_FAILURE = Duration.ofSeconds(5);

    private final Documents documents;
    private final Time time;
    private final Log log;
    private final WebhookDispatcher dispatcher;
    private final ScheduledExecutorService timer;
    private final Map<String, Executor> executors = new ConcurrentHashMap<>();

    /** A message, and its next attempt. */
    public record PendingDelivery(@JsonProperty("letter") WebhookMessage message, int attempt, Instant dueAt)
            implements Document {
        public static final DocumentType<PendingDelivery> TYPE = new DocumentType<>("parcel", PendingDelivery.class, 1);

        @Override
        public DocumentType<?> type() {
            return TYPE;
        }

        @Override
        public String itemId() {
            return message.id();
        }

        @Override
        public List<IndexEntry> indexEntries() {
            return List.of(OUTBOX.at(message.id()));
        }
    }

    LocalWebhookQueue(Service service, WebhookDispatcher dispatcher, ScheduledExecutorService timer) {
        documents = service.documents();
        time = service.platform().time();
        log = service.platform().log();
        this.dispatcher = dispatcher;
        this.timer = timer;
    }

    /** Takes up the messages that an earlier run left. */
    void resume() {
        documents.walk(PendingDelivery.TYPE, List.of(OUTBOX)).forEach(this::schedule);
    }

    @Override
    public void add(WebhookMessage message) {
        documents.run(() -> {
            Versioned<PendingDelivery> stored = documents.read(PendingDelivery.TYPE, message.id());
            if (stored.document().isEmpty()) {
                store(stored, new PendingDelivery(message, 1, time.now()));
            }
        });
    }

    private void store(Versioned<PendingDelivery> stored, PendingDelivery pending) {
        documents.commit(stored.put(pending));
        schedule(pending);
    }

    private void schedule(PendingDelivery pending) {
        schedule(pending.message().webhook(), pending.message().id(), Duration.between(time.now(), pending.dueAt()));
    }

    /** Only ids wait in memory, so a dead receiver's backlog stays on disk. */
    @SuppressWarnings("FutureReturnValueIgnored") // An attempt reports its own failures.
    private void schedule(String webhook, String id, Duration wait) {
        Executor executor = executors.computeIfAbsent(webhook, unused -> newExecutor());
        timer.schedule(() -> executor.execute(() -> attempt(webhook, id)), wait.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void attempt(String webhook, String id) {
        try {
            Versioned<PendingDelivery> stored = documents.read(PendingDelivery.TYPE, id);
            stored.document().ifPresent(pending -> {
                Optional<Duration> pause = dispatcher.deliver(pending.message(), pending.attempt());
                if (pause.isEmpty() || pending.attempt() == WebhookDispatcher.ATTEMPTS) {
                    documents.commit(stored.delete());
                } else {
                    store(
                            stored,
                            new PendingDelivery(
                                    pending.message(),
                                    pending.attempt() + 1,
                                    time.now().plus(pause.get())));
                }
            });
        } catch (RuntimeException failure) {
            if (!timer.isShutdown()) {
                log.error("a delivery could not be recorded, and will be tried again", Map.of("delivery", id), failure);
                schedule(webhook, id, AFTER_STORE_FAILURE);
            }
        }
    }

    private static Executor newExecutor() {
        var executor = new ThreadPoolExecutor(
                THREADS_A_WEBHOOK, THREADS_A_WEBHOOK, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        executor.allowCoreThreadTimeOut(true);
        return executor;
    }
}
