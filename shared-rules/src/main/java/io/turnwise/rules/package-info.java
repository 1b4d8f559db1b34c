/**
 * The game interface, and the referee that is written once on top of it.
 *
 * <p>A game implements {@link io.turnwise.rules.Game} and {@link io.turnwise.rules.Position}. Callers that referee
 * use the immutable {@link io.turnwise.rules.Line}; callers that search use the mutable position itself.
 */
package io.turnwise.rules;
