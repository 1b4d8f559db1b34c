package io.turnwise.store;

import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Typed documents in a {@link Store}, changed by reading, deciding and writing on condition. */
public final class Documents {
    private static final int ATTEMPTS = 24;
    private static final int MAX_PAUSE_MILLIS = 50;

    /** How many reads a filtered list spends on filling its page, before it settles for a short one. */
    private static final int FILL_ROUNDS = 4;

    private static final int FILL_SIZE = 100;

    /** Longer than any id that we make, and shorter than DynamoDB's limit on keys. */
    private static final int MAX_ID_LENGTH = 400;

    private final Store store;
    private final Time time;
    private final RandomGenerator random;
    private final Log log;

    public Documents(Store store, Time time, RandomGenerator random, Log log) {
        this.store = store;
        this.time = time;
        this.random = random;
        this.log = log;
    }

    /** A consistent read. A document past its {@link Document#discardAt()} is absent. */
    public <T extends Document> Versioned<T> read(DocumentType<T> type, String id) {
        Optional<Item> stored = id.length() > MAX_ID_LENGTH ? Optional.empty() : store.get(type.key(id));
        if (stored.isEmpty()) {
            return new Versioned<>(type.key(id), null, "", Write.ABSENT, random);
        }
        Item item = stored.get();
        T document = type.decode(item.format(), item.head());
        return new Versioned<>(item.key(), isLive(document) ? document : null, item.body(), item.stamp(), random);
    }

    public <T extends Document> Optional<T> find(DocumentType<T> type, String id) {
        return read(type, id).document();
    }

    /** A write of a document under a key that must be new. */
    public Write insert(Document document) {
        return insert(document, "");
    }

    public Write insert(Document document, String body) {
        return new Versioned<>(document.key(), null, "", Write.ABSENT, random).put(document, body);
    }

    /** A write on no condition. */
    public Write overwrite(Document document) {
        return new Versioned<>(document.key(), null, "", null, random).put(document);
    }

    /** A delete on no condition. */
    public Write remove(String key) {
        return new Write(key, null, null, List.of());
    }

    public void commit(Write... writes) {
        commit(List.of(writes));
    }

    /** Makes all the writes or none. If it loses a race, the {@link #attempt} around it starts again. */
    public void commit(List<Write> writes) {
        if (!store.commit(writes)) {
            throw new LostRace();
        }
    }

    /** Runs work that reads, decides and commits; and runs it again, a bounded number of times, if it loses a race. */
    public <T> T attempt(Supplier<T> work) {
        for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
            try {
                return work.get();
            } catch (LostRace lost) {
                time.sleep(Duration.ofMillis(random.nextInt(Math.min(MAX_PAUSE_MILLIS, attempt * attempt))));
            }
        }
        throw new StoreUnavailable("too many others are changing the same thing; nothing was changed");
    }

    /** As {@link #attempt}, for work without a result. */
    public void run(Runnable work) {
        attempt(() -> {
            work.run();
            return true;
        });
    }

    /** The wanted documents of several partitions as one list. The page may be short. */
    public <T extends Document> Page<T> list(
            DocumentType<T> type,
            List<IndexPartition> partitions,
            Direction direction,
            @Nullable String past,
            int limit,
            Predicate<T> wanted) {
        var found = new ArrayList<T>();
        String position = past;
        for (int round = 0; round < FILL_ROUNDS; round++) {
            int size = round == 0 ? limit + 1 : FILL_SIZE;
            List<Store.Entry> entries = entries(partitions, direction, position, size);
            for (Store.Entry entry : entries) {
                Optional<T> document = decode(type, entry).filter(wanted);
                if (document.isPresent()) {
                    if (found.size() == limit) {
                        return new Page<>(found, position);
                    }
                    found.add(document.get());
                }
                position = entry.position();
            }
            if (entries.size() < size) {
                return new Page<>(found, null);
            }
        }
        return new Page<>(found, position);
    }

    /** Every document of the partitions, from the top down. */
    public <T extends Document> Stream<T> walk(DocumentType<T> type, List<IndexPartition> partitions) {
        return walk(partitions, null).flatMap(entry -> decode(type, entry).stream());
    }

    /** Every entry of the partitions below a position, read a page at a time as the stream is consumed. */
    public Stream<Store.Entry> walk(List<IndexPartition> partitions, @Nullable String below) {
        return Stream.iterate(
                        entries(partitions, Direction.DESCENDING, below, FILL_SIZE),
                        page -> !page.isEmpty(),
                        page -> page.size() < FILL_SIZE
                                ? List.of()
                                : entries(
                                        partitions,
                                        Direction.DESCENDING,
                                        page.get(FILL_SIZE - 1).position(),
                                        FILL_SIZE))
                .flatMap(List::stream);
    }

    private List<Store.Entry> entries(
            List<IndexPartition> partitions, Direction direction, @Nullable String past, int limit) {
        // By position, so that an item on two of the partitions comes once.
        var merged = new TreeMap<String, Store.Entry>(
                direction == Direction.ASCENDING
                        ? Comparator.<String>naturalOrder()
                        : Comparator.<String>reverseOrder());
        for (IndexPartition partition : partitions) {
            store.list(partition, direction, past, limit).forEach(entry -> merged.put(entry.position(), entry));
        }
        return merged.values().stream().limit(limit).toList();
    }

    /** One item that is too new or unreadable must not spoil a list, so it is logged and passed over. */
    private <T extends Document> Optional<T> decode(DocumentType<T> type, Store.Entry entry) {
        try {
            return Optional.of(type.decode(entry.format(), entry.head())).filter(this::isLive);
        } catch (RuntimeException unreadable) {
            log.error("a list passed over an item that cannot be read", Map.of("item", entry.key()), unreadable);
            return Optional.empty();
        }
    }

    private boolean isLive(Document document) {
        Instant end = document.discardAt();
        return end == null || time.now().isBefore(end);
    }

    private static final class LostRace extends RuntimeException {
        LostRace() {
            super("a write lost its race outside an attempt", null, false, false);
        }
    }
}
