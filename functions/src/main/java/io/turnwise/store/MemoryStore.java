package io.turnwise.store;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A store that forgets everything with its process: for priming a function without writing, and for simulations. */
public final class MemoryStore implements Store, ChangeFeed {
    private final NavigableMap<String, Write> items = new TreeMap<>();
    private final Map<IndexPartition, NavigableMap<String, Entry>> partitions = new HashMap<>();
    private final Queue<Change> changes = new ArrayDeque<>();

    @Override
    public synchronized Optional<Item> get(String key) {
        return Optional.ofNullable(items.get(key)).map(Write::item);
    }

    @Override
    public synchronized boolean commit(List<Write> writes) {
        if (!writes.stream()
                .allMatch(
                        write -> write.permits(get(write.key()).map(Item::stamp).orElse(Write.ABSENT)))) {
            return false;
        }
        writes.forEach(this::apply);
        return true;
    }

    private void apply(Write write) {
        Change.Version before = get(write.key()).map(Change.Version::of).orElse(null);
        Write previous = items.remove(write.key());
        if (previous != null) {
            previous.indexEntries()
                    .forEach(entry -> partition(entry.partition()).remove(entry.position()));
        }
        Item item = write.item();
        if (item != null) {
            items.put(write.key(), write);
            for (IndexEntry entry : write.indexEntries()) {
                partition(entry.partition())
                        .put(entry.position(), new Entry(entry.position(), item.key(), item.format(), item.head()));
            }
            if (Change.isFollowed(item.key(), item.stamp())) {
                changes.add(new Change(item.key(), before, Change.Version.of(item)));
            }
        }
    }

    @Override
    public synchronized List<Entry> list(
            IndexPartition partition, Direction direction, @Nullable String past, int limit) {
        NavigableMap<String, Entry> entries = direction == Direction.ASCENDING
                ? partition(partition)
                : partition(partition).descendingMap();
        return (past == null ? entries : entries.tailMap(past, false))
                .values().stream().limit(limit).toList();
    }

    @Override
    public synchronized Page<Item> scan(String prefix, @Nullable String after) {
        return new Page<>(
                items.subMap(prefix, prefix + Character.MAX_VALUE).values().stream()
                        .map(Write::item)
                        .toList(),
                null);
    }

    @Override
    public synchronized int drain(Consumer<Change> consumer) {
        int count = 0;
        for (; !changes.isEmpty(); count++) {
            consumer.accept(changes.element());
            changes.remove();
        }
        return count;
    }

    private NavigableMap<String, Entry> partition(IndexPartition partition) {
        return partitions.computeIfAbsent(partition, empty -> new TreeMap<>());
    }
}
