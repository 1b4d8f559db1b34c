package io.turnwise.simulation;

import io.turnwise.store.Change;
import io.turnwise.store.Direction;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Item;
import io.turnwise.store.Page;
import io.turnwise.store.Store;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;

/**
 * A store that fails in every way that a real one can, and lets other clients act between anyone's read and write. It
 * all happens on one thread, so a seed repeats it exactly.
 */
final class FaultyStore implements Store {
    private static final int DEEPEST_INTERLEAVING = 3;

    private static final int NEWER_FORMAT = 99;

    /** For this long after its write, an item may be missing from a list. */
    private static final Duration LONGEST_LAG = Duration.ofSeconds(30);

    private final Store store;
    private final Map<String, Instant> writtenAt = new HashMap<>();
    private Supplier<Instant> now = () -> Instant.EPOCH;
    private final Random random;
    private final InvariantChecker checker;
    private final boolean keepsConditions;
    private Runnable otherClient = () -> {};
    private boolean failing;
    private String spoilt;
    private boolean spoiltInStream;
    private int depth;

    /** A handler's death. It is an error, so that nothing in the service catches it. */
    static final class Died extends Error {
        Died() {
            super(null, null, false, false);
        }
    }

    FaultyStore(Store store, Random random, InvariantChecker checker, boolean keepsConditions) {
        this.store = store;
        this.random = random;
        this.checker = checker;
        this.keepsConditions = keepsConditions;
    }

    void startFailing(Supplier<Instant> clock, Runnable otherClientsTurn) {
        now = clock;
        otherClient = otherClientsTurn;
        failing = true;
    }

    /** Makes an item read as one of a newer release, by key, in lists and once in the stream, until it is mended. */
    void spoil(String key) {
        spoilt = key;
        spoiltInStream = true;
    }

    /** Returns whether there was an item to mend. */
    boolean mend() {
        boolean any = spoilt != null;
        spoilt = null;
        return any;
    }

    Optional<Change> unreadableChange() {
        boolean due = spoilt != null && spoiltInStream;
        spoiltInStream = false;
        return due ? Optional.of(new Change(spoilt, null, new Change.Version(1, "{"))) : Optional.empty();
    }

    void stopFailing() {
        failing = false;
    }

    @Override
    public Optional<Item> get(String key) {
        perhapsFail("throttled");
        Optional<Item> found = store.get(key);
        letOthersAct(2);
        return found.map(item -> key.equals(spoilt) ? new Item(key, item.stamp(), NEWER_FORMAT, "", "", null) : item);
    }

    @Override
    public boolean commit(List<Write> writes) {
        letOthersAct(15);
        perhapsFail("timed out");
        if (happens(3)) {
            return false;
        }
        List<Optional<Item>> before =
                writes.stream().map(write -> store.get(write.key())).toList();
        boolean landed = store.commit(
                keepsConditions
                        ? writes
                        : writes.stream()
                                .map(write -> new Write(write.key(), null, write.item(), write.indexEntries()))
                                .toList());
        for (int i = 0; landed && i < writes.size(); i++) {
            writtenAt.put(writes.get(i).key(), now.get());
            checker.check(before.get(i).orElse(null), writes.get(i).item());
        }
        perhapsFail("the reply was lost");
        return landed;
    }

    @Override
    public Page<Item> scan(String prefix, String after) {
        return store.scan(prefix, after);
    }

    @Override
    public List<Entry> list(IndexPartition partition, Direction direction, String past, int limit) {
        if (happens(10)) {
            perhapsFail("throttled");
        }
        return store.list(partition, direction, past, limit).stream()
                .filter(entry -> !(writtenAt.get(entry.key()).plus(LONGEST_LAG).isAfter(now.get()) && happens(20)))
                .map(entry ->
                        entry.key().equals(spoilt) ? new Entry(entry.position(), spoilt, NEWER_FORMAT, "") : entry)
                .toList();
    }

    private void letOthersAct(int percent) {
        if (happens(percent) && depth < DEEPEST_INTERLEAVING) {
            depth++;
            try {
                otherClient.run();
            } finally {
                depth--;
            }
        }
    }

    private void perhapsFail(String how) {
        if (happens(2)) {
            throw new StoreUnavailable(how);
        }
        if (happens(1)) {
            throw new Died();
        }
    }

    private boolean happens(int percent) {
        return failing && random.nextInt(100) < percent;
    }
}
