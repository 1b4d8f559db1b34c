/** Monte Carlo tree search: the opponent for a game that has no trained evaluation yet. */
package io.turnwise.bots.uct;
