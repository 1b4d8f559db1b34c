package io.turnwise.events;

import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Change;
import io.turnwise.store.Documents;
import io.turnwise.store.Versioned;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Keeps one bad change from holding up the stream, and loses none. */
public final class FailedChanges {
    private static final int TRIES = 2;

    private final Documents documents;
    private final Time time;
    private final Log log;

    public FailedChanges(Documents documents, Time time, Log log) {
        this.documents = documents;
        this.time = time;
        this.log = log;
    }

    /** Processes a change, or sets it aside. This throws only if the store is failing, and the change must come again. */
    void process(Change change, Consumer<Change> processor) {
        if (FailedChange.TYPE.idIn(change.key()).isPresent()) {
            retry(change, processor);
        } else if (IntStream.range(0, TRIES).noneMatch(unused -> succeeds(change, processor))) {
            FailedChange failed = FailedChange.of(change, time.now());
            documents.run(() -> documents.commit(documents.overwrite(failed)));
            log.measure(
                    "a change was set aside",
                    Map.of("item", change.key(), "setAsideAs", failed.key()),
                    Map.of("ChangesSetAside", 1));
        }
    }

    /** Puts a change that was set aside through the stream again, if that is due. */
    public void sweep(String id) {
        documents.run(() -> {
            Versioned<FailedChange> stored = documents.read(FailedChange.TYPE, id);
            if (stored.hasExpired()) {
                documents.commit(stored.delete());
            }
            stored.document()
                    .filter(failed -> !failed.dueAt().isAfter(time.now()))
                    .ifPresent(failed -> documents.commit(stored.put(failed.retried(time.now()))));
        });
    }

    private void retry(Change rewritten, Consumer<Change> processor) {
        succeeds(rewritten, unused -> {
            FailedChange failed = rewritten.after(FailedChange.TYPE);
            if (failed.retries() > 0 && succeeds(failed.change(), processor)) {
                documents.run(() -> documents.commit(documents.remove(failed.key())));
            }
        });
    }

    private boolean succeeds(Change change, Consumer<Change> processor) {
        try {
            processor.accept(change);
            return true;
        } catch (RuntimeException failure) {
            log.error("a change could not be processed", Map.of("item", change.key()), failure);
            log.measure("stream", Map.of(), Map.of("Faults", 1));
            return false;
        }
    }
}
