/** Learning an evaluation from self-play, starting from nothing but a game's rules. */
package io.turnwise.bots.learn;
