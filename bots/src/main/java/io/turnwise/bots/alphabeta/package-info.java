/** The alpha-beta search that plays every open game with a trained evaluation. */
package io.turnwise.bots.alphabeta;
