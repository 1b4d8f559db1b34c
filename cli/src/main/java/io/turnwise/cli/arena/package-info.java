/** The {@code arena} command. */
package io.turnwise.cli.arena;
