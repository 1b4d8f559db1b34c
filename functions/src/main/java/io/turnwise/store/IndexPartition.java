package io.turnwise.store;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** One partition of an index: a list, or one shard of it. */
public record IndexPartition(Index index, String name) {
    /** A list that a whole site writes to is spread over this many partitions, so that none runs hot. */
    private static final int SHARDS = 8;

    private static final long BEFORE_ANY_YEAR = 99_000_000_000_000L;

    /** Where the sweep finds its work. */
    public static final IndexPartition DUE = new IndexPartition(Index.DUE, "due");

    /** The shard that holds an id. */
    public IndexPartition shardOf(String id) {
        return shard(Math.floorMod(id.hashCode(), SHARDS));
    }

    public List<IndexPartition> shards() {
        return IntStream.range(0, SHARDS).mapToObj(this::shard).toList();
    }

    public IndexEntry at(String position) {
        return new IndexEntry(this, position);
    }

    /** A place by time, made unique by an id. */
    public IndexEntry at(Instant time, String id) {
        return at(position(time) + "/" + id);
    }

    /** A position above everything listed before this time, and below everything listed at it. */
    public static String position(Instant time) {
        long sinceEpoch = time.toEpochMilli();
        // An archive may be older than 1970, and '-' sorts below the digits.
        return sinceEpoch < 0 ? "-" + padded(BEFORE_ANY_YEAR + sinceEpoch) : padded(sinceEpoch);
    }

    private static String padded(long number) {
        String millis = Long.toString(number);
        return "0".repeat(14 - millis.length()) + millis;
    }

    private IndexPartition shard(int number) {
        return new IndexPartition(index, name + "/" + number);
    }
}
