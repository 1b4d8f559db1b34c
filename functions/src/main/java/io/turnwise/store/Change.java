package io.turnwise.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A committed write, as the stream tells of it: at least once, and in any order.
 *
 * @param before what it replaced, or null for a new item
 */
public record Change(String key, @Nullable Version before, Version after) {
    /** The kinds of item whose changes are processed. The template's stream filter lists the same. */
    public static final List<String> FOLLOWED = List.of("match/", "challenge/", "erasure/", "failed/");

    /** An item's head at one time. */
    public record Version(int format, String head) {
        public static Version of(Item item) {
            return new Version(item.format(), item.head());
        }
    }

    public static boolean isFollowed(String key, String stamp) {
        return !stamp.startsWith(Write.QUIET) && FOLLOWED.stream().anyMatch(key::startsWith);
    }

    public <T extends Document> @Nullable T before(DocumentType<T> type) {
        return before == null ? null : type.decode(before.format(), before.head());
    }

    public <T extends Document> T after(DocumentType<T> type) {
        return type.decode(after.format(), after.head());
    }
}
