package io.turnwise.events;

import io.turnwise.platform.Secrets;
import io.turnwise.store.Change;
import io.turnwise.store.Document;
import io.turnwise.store.DocumentType;
import io.turnwise.store.IndexEntry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A change that kept failing, set aside so that the others can go on. The sweep writes it anew whenever it is due,
 * which puts it through the stream again.
 *
 * @param retries how often that has been done
 */
public record FailedChange(
        Change change, int retries, Instant dueAt, @Override Instant discardAt) implements Document {
    public static final DocumentType<FailedChange> TYPE = new DocumentType<>("failed", FailedChange.class, 1);

    private static final Duration FIRST_PAUSE = Duration.ofMinutes(1);
    private static final int DOUBLINGS = 8;
    private static final Duration KEPT_FOR = Duration.ofDays(14);

    static FailedChange of(Change change, Instant now) {
        return new FailedChange(change, 0, now.plus(FIRST_PAUSE), now.plus(KEPT_FOR));
    }

    FailedChange retried(Instant now) {
        return new FailedChange(
                change,
                retries + 1,
                now.plus(FIRST_PAUSE.multipliedBy(1L << Math.min(retries + 1, DOUBLINGS))),
                discardAt);
    }

    @Override
    public DocumentType<?> type() {
        return TYPE;
    }

    @Override
    public String itemId() {
        return Secrets.digest(change.key() + "/" + change.after().head());
    }

    @Override
    public List<IndexEntry> indexEntries() {
        return List.of(IndexEntry.due(dueAt, itemId()));
    }
}
