package io.turnwise.sweep;

import io.turnwise.bots.Deadline;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Documents;
import io.turnwise.store.Kind;
import io.turnwise.store.Shelf;
import java.util.Map;
import java.util.function.Consumer;

/** Looks at whatever has come due while nobody was looking: clocks, challenges' expiry and erasures. */
public final class Sweep {
    private final Documents documents;
    private final Map<Kind<?>, Consumer<String>> chores;
    private final Time time;
    private final Log log;

    /** A chore is given an id, and checks for itself that it is due: the list of what is due may lag. */
    public Sweep(Documents documents, Map<Kind<?>, Consumer<String>> chores, Time time, Log log) {
        this.documents = documents;
        this.chores = chores;
        this.time = time;
        this.log = log;
    }

    /** Works until nothing is due or its time is up. What fails or is left stays due for the next run. */
    public void run(Deadline limit) {
        long failures = documents
                .walk(Shelf.DUE.shards(), Shelf.position(time.now()))
                .takeWhile(entry -> !limit.hasPassed())
                .filter(entry -> !attend(entry.key()))
                .count();
        if (failures > 0) {
            log.measure("sweep", Map.of(), Map.of("Faults", failures));
        }
    }

    private boolean attend(String key) {
        try {
            chores.forEach((kind, chore) -> kind.idIn(key).ifPresent(chore));
            return true;
        } catch (RuntimeException failure) {
            log.error("the sweep could not settle an item", Map.of("item", key), failure);
            return false;
        }
    }
}
