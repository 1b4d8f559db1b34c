/**
 * Stored matches. A route asks {@link io.turnwise.match.Matches} to read a match, hands it to a pure function of {@code
 * Referee} or {@code Offers}, and has the result written on condition that nobody else wrote in between.
 */
package io.turnwise.match;
