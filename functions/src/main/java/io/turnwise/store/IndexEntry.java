package io.turnwise.store;

import java.time.Instant;

/**
 * An item's place on a list.
 *
 * @param position ASCII, unique on the list; greater positions come first
 */
public record IndexEntry(IndexPartition partition, String position) {
    /** Asks the sweep to look at an item once the time has passed. */
    public static IndexEntry due(Instant time, String id) {
        return IndexPartition.DUE.shardOf(id).at(time, id);
    }
}
