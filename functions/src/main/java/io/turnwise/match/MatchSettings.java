package io.turnwise.match;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a match is created.
 *
 * @param metadata the site's own JSON object
 * @param secret signs the match's tokens
 * @param startsAt when its clocks start, if not at once
 * @param unabortable whether a seat is bound to play it
 * @param series in a rematch, the id of the match that began the series
 * @param options those that are not at their default. The SGF has them too
 */
public record MatchSettings(
        String id,
        String site,
        String game,
        int rulesVersion,
        @Nullable Clock clock,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean rated,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean hints,
        Visibility visibility,
        String metadata,
        String secret,
        Instant createdAt,
        @Nullable String tag,
        @Nullable Instant startsAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean unabortable,
        @Nullable String series,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Object> options) {
    public MatchSettings {
        options = requireNonNullElse(options, Map.of());
    }
}
