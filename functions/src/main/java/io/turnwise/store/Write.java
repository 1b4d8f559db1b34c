package io.turnwise.store;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One write of a commit.
 *
 * <p>A write is conditional on the stamp that was read. A stamp lists the ids of the latest few writes, so a writer
 * whose reply was lost finds its own id there, even if others have written since.
 *
 * @param expected the stamp that the item must have, {@link #ABSENT}, or null for no condition
 * @param item what to store, or null to delete
 * @param indexEntries the lists that the item is to be on: at most one for each index
 */
public record Write(
        String key, @Nullable String expected, @Nullable Item item, List<IndexEntry> indexEntries) {
    /** The stamp of an item that does not exist. */
    public static final String ABSENT = "";

    /** Starts the id of a write that the stream is to pass over. No other id has a capital. */
    static final String QUIET = "Q";

    static final int ID_LENGTH = 10;
    private static final int IDS_KEPT = 8;

    static String nextStamp(String id, @Nullable String previous) {
        String stamp = previous == null || previous.isEmpty() ? id : id + " " + previous;
        return stamp.substring(0, Math.min(stamp.length(), IDS_KEPT * (ID_LENGTH + 1) - 1));
    }

    /** The same write, with no event and no rating to follow it. */
    public Write quietly() {
        Item loud = requireNonNull(item);
        var quiet = new Item(
                key,
                QUIET + loud.stamp().substring(QUIET.length()),
                loud.format(),
                loud.head(),
                loud.body(),
                loud.discardAt());
        return new Write(key, expected, quiet, indexEntries);
    }

    /** Whether the condition holds for an item with this stamp. */
    public boolean permits(String stamp) {
        return expected == null || expected.equals(stamp);
    }

    /** Whether an item with this stamp has been through this very write. */
    public boolean isRecordedIn(String stamp) {
        return item != null && stamp.contains(item.stamp().substring(0, ID_LENGTH));
    }
}
