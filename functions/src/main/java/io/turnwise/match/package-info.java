/**
 * Stored matches, with no knowledge of HTTP. {@link io.turnwise.match.MatchService} reads one, has a pure function of
 * {@code Referee} or {@code Offers} decide, and writes the result on condition that nobody else wrote in between.
 */
package io.turnwise.match;
