/** Information-set Monte Carlo tree search: the opponent for a hidden game that has no bot of its own. */
package io.turnwise.bots.ismcts;
