/** Matches between bots, and the statistics that compare them. */
package io.turnwise.training.arena;
