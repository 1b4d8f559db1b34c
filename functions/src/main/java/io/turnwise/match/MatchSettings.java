package io.turnwise.match;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a match is created.
 *
 * @param metadata the site's own JSON object
 * @param secret signs the match's tokens
 */
public record MatchSettings(
        String id,
        String site,
        String game,
        int rulesVersion,
        @Nullable Clock clock,
        boolean rated,
        boolean hints,
        Visibility visibility,
        String metadata,
        String secret,
        Instant createdAt) {}
