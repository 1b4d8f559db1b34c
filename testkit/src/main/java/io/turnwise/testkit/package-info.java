/** Checks a game against the laws of the interface. Start at {@link io.turnwise.testkit.GameKit}. */
package io.turnwise.testkit;
