package io.turnwise.events;

import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.player.PlayerBackfill;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Looks at whatever has come due while nobody was looking: clocks, challenges' expiry, erasures and failed changes. */
public final class Sweep {
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(10);

    private final Documents documents;
    private final Map<DocumentType<?>, Consumer<String>> tasks;
    private final PlayerBackfill backfill;
    private final Time time;
    private final Log log;

    /** So that items which always fail neither flood the log nor use up each run. */
    private final Map<String, Instant> pausedUntil = new ConcurrentHashMap<>();

    /** A task is given an id, and checks for itself that it is due: the list of what is due may lag. */
    public Sweep(
            Documents documents,
            Map<DocumentType<?>, Consumer<String>> tasks,
            PlayerBackfill backfill,
            Time time,
            Log log) {
        this.documents = documents;
        this.tasks = tasks;
        this.backfill = backfill;
        this.time = time;
        this.log = log;
    }

    /** Works until nothing is due or its time is up. What fails or is left stays due for the next run. */
    public void run(Instant until) {
        pausedUntil.values().removeIf(time.now()::isAfter);
        long failures = documents
                .walk(IndexPartition.DUE.shards(), IndexPartition.position(time.now()))
                .takeWhile(entry -> time.now().isBefore(until))
                .filter(entry -> !pausedUntil.containsKey(entry.key()) && !process(entry.key()))
                .count();
        if (failures > 0) {
            log.measure("sweep", Map.of(), Map.of("Faults", failures));
        }
        backfill.run(until);
    }

    private boolean process(String key) {
        try {
            tasks.forEach((type, task) -> type.idIn(key).ifPresent(task));
            return true;
        } catch (RuntimeException failure) {
            pausedUntil.put(key, time.now().plus(AFTER_FAILURE));
            log.error("the sweep could not settle an item", Map.of("item", key), failure);
            return false;
        }
    }
}
