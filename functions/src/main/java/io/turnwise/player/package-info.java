/** Players, their tokens and their ratings, and the counting of finished matches. */
package io.turnwise.player;
