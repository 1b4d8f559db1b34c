package io.turnwise.cli.serve;

import io.turnwise.api.Service;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Document;
import io.turnwise.store.Documents;
import io.turnwise.store.Index;
import io.turnwise.store.Kind;
import io.turnwise.store.Listing;
import io.turnwise.store.Shelf;
import io.turnwise.store.Slot;
import io.turnwise.webhook.Courier;
import io.turnwise.webhook.Letter;
import io.turnwise.webhook.Mailbag;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The webhook queue without SQS. Letters wait in the store, and each webhook has threads of its own. */
public final class LocalMailbag implements Mailbag {
    private static final Shelf OUTBOX = new Shelf(Index.OWNER, "outbox");
    private static final int THREADS_A_WEBHOOK = 4;
    private static final Duration AFTER_STORE_FAILURE = Duration.ofSeconds(5);

    private final Documents documents;
    private final Time time;
    private final Log log;
    private final Courier courier;
    private final ScheduledExecutorService timer;
    private final Map<String, Executor> lanes = new ConcurrentHashMap<>();

    /** A letter, and its next attempt. */
    public record Parcel(Letter letter, int attempt, Instant dueAt) implements Document {
        public static final Kind<Parcel> KIND = new Kind<>("parcel", Parcel.class);

        @Override
        public String key() {
            return KIND.key(letter.id());
        }

        @Override
        public List<Listing> listings() {
            return List.of(OUTBOX.at(letter.id()));
        }
    }

    LocalMailbag(Service service, Courier courier, ScheduledExecutorService timer) {
        documents = service.documents();
        time = service.platform().time();
        log = service.platform().log();
        this.courier = courier;
        this.timer = timer;
    }

    /** Takes up the letters that an earlier run left. */
    void resume() {
        documents
                .walk(List.of(OUTBOX), null)
                .forEach(entry -> schedule(Parcel.KIND.decode(entry.format(), entry.head())));
    }

    @Override
    public void add(Letter letter) {
        documents.run(() -> {
            Slot<Parcel> slot = documents.read(Parcel.KIND, letter.id());
            if (slot.document().isEmpty()) {
                store(slot, new Parcel(letter, 1, time.now()));
            }
        });
    }

    private void store(Slot<Parcel> slot, Parcel parcel) {
        documents.commit(slot.put(parcel));
        schedule(parcel);
    }

    private void schedule(Parcel parcel) {
        schedule(parcel.letter().webhook(), parcel.letter().id(), Duration.between(time.now(), parcel.dueAt()));
    }

    /** Only ids wait in memory, so a dead receiver's backlog stays on disk. */
    @SuppressWarnings("FutureReturnValueIgnored") // An attempt reports its own failures.
    private void schedule(String webhook, String id, Duration wait) {
        Executor lane = lanes.computeIfAbsent(webhook, unused -> newLane());
        timer.schedule(() -> lane.execute(() -> attempt(webhook, id)), wait.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void attempt(String webhook, String id) {
        try {
            Slot<Parcel> slot = documents.read(Parcel.KIND, id);
            slot.document().ifPresent(parcel -> {
                if (courier.deliver(parcel.letter(), parcel.attempt()) || parcel.attempt() == Courier.ATTEMPTS) {
                    documents.commit(slot.delete());
                } else {
                    store(
                            slot,
                            new Parcel(
                                    parcel.letter(),
                                    parcel.attempt() + 1,
                                    time.now().plus(Courier.pauseAfter(parcel.attempt()))));
                }
            });
        } catch (RuntimeException failure) {
            if (!timer.isShutdown()) {
                log.error("a delivery could not be recorded, and will be tried again", Map.of("delivery", id), failure);
                schedule(webhook, id, AFTER_STORE_FAILURE);
            }
        }
    }

    private static Executor newLane() {
        var lane = new ThreadPoolExecutor(
                THREADS_A_WEBHOOK, THREADS_A_WEBHOOK, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        lane.allowCoreThreadTimeOut(true);
        return lane;
    }
}
