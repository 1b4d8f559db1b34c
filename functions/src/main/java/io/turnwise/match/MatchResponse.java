package io.turnwise.match;

/**
 * A match after a request, with the access that its caller was given.
 *
 * @param changed false for a read, and for a repeat of what was done before
 */
public record MatchResponse(Match match, Access access, boolean changed) {}
