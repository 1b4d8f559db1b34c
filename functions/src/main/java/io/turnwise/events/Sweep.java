package io.turnwise.events;

import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.DocumentType;
import io.turnwise.store.Documents;
import io.turnwise.store.IndexPartition;
import java.time.Instant;
import java.util.Map;
import java.util.function.Consumer;

/** Looks at whatever has come due while nobody was looking: clocks, challenges' expiry and erasures. */
public final class Sweep {
    private final Documents documents;
    private final Map<DocumentType<?>, Consumer<String>> tasks;
    private final Time time;
    private final Log log;

    /** A task is given an id, and checks for itself that it is due: the list of what is due may lag. */
    public Sweep(Documents documents, Map<DocumentType<?>, Consumer<String>> tasks, Time time, Log log) {
        this.documents = documents;
        this.tasks = tasks;
        this.time = time;
        this.log = log;
    }

    /** Works until nothing is due or its time is up. What fails or is left stays due for the next run. */
    public void run(Instant until) {
        long failures = documents
                .walk(IndexPartition.DUE.shards(), IndexPartition.position(time.now()))
                .takeWhile(entry -> time.now().isBefore(until))
                .filter(entry -> !process(entry.key()))
                .count();
        if (failures > 0) {
            log.measure("sweep", Map.of(), Map.of("Faults", failures));
        }
    }

    private boolean process(String key) {
        try {
            tasks.forEach((type, task) -> type.idIn(key).ifPresent(task));
            return true;
        } catch (RuntimeException failure) {
            log.error("the sweep could not settle an item", Map.of("item", key), failure);
            return false;
        }
    }
}
