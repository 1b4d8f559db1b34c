/** Monte Carlo tree search: the opponent for an open game that has no trained evaluation. */
package io.turnwise.bots.mcts;
