package io.turnwise.webhook;

import java.time.Instant;

/**
 * Something that has happened on a site.
 *
 * @param subject the id of the match or the challenge
 * @param version which of the subject's changes it was
 */
public record Event(EventType type, String site, String subject, long version, Instant at) {}
