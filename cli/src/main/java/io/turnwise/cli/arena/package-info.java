/** Matches between bots, and the statistics that compare them. */
package io.turnwise.cli.arena;
