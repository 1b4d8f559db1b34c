package io.turnwise.match.web;

import io.turnwise.http.Paging;
import io.turnwise.http.Request;
import io.turnwise.store.IndexPartition;
import io.turnwise.store.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a list, oldest change first. A match that changes moves ahead of the reader, so it is still met. But a
 * change may reach the list late, behind the reader, so the next pass has to start a little before this one began.
 *
 * @param settledUntil every change up to this time was on the list before the pass began
 * @param past the position to go on from
 */
record CatchUp(Instant settledUntil, @Nullable String past) {
    /** A write may land 29 s after its request arrived, and an index lags a write by a second or so. */
    private static final Duration LONGEST_LAG = Duration.ofMinutes(1);

    private static final Pattern CURSOR = Pattern.compile("(\\d{1,15})~(.+)");

    static CatchUp of(Request request, Paging paging, Optional<Instant> updatedAfter) {
        if (paging.past() == null) {
            return new CatchUp(
                    request.arrivedAt().minus(LONGEST_LAG),
                    updatedAfter
                            .map(time -> IndexPartition.position(time.plusMillis(1)))
                            .orElse(null));
        }
        Matcher parts = CURSOR.matcher(paging.past());
        if (!parts.matches()) {
            throw request.query("cursor").invalid("is not from a list with ?order=oldest");
        }
        return new CatchUp(Instant.ofEpochMilli(Long.parseLong(parts.group(1))), parts.group(2));
    }

    <T> Page<T> carriedBy(Page<T> page) {
        return new Page<>(page.items(), page.next() == null ? null : settledUntil.toEpochMilli() + "~" + page.next());
    }
}
