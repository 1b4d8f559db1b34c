package io.turnwise.store;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** One partition of an index: a list, or one shard of it. */
public record Shelf(Index index, String name) {
    /** A list that a whole site writes to is spread over this many partitions, so that none runs hot. */
    private static final int SHARDS = 8;

    /** Where the sweep finds its work. */
    public static final Shelf DUE = new Shelf(Index.DUE, "due");

    /** The shard that holds an id. */
    public Shelf shardOf(String id) {
        return shard(Math.floorMod(id.hashCode(), SHARDS));
    }

    public List<Shelf> shards() {
        return IntStream.range(0, SHARDS).mapToObj(this::shard).toList();
    }

    public Listing at(String position) {
        return new Listing(this, position);
    }

    /** A place by time, made unique by an id. */
    public Listing at(Instant time, String id) {
        return at(position(time) + "/" + id);
    }

    /** A position above everything listed before this time, and below everything listed at it. */
    public static String position(Instant time) {
        String millis = Long.toString(time.toEpochMilli());
        return "0".repeat(14 - millis.length()) + millis;
    }

    private Shelf shard(int number) {
        return new Shelf(index, name + "/" + number);
    }
}
