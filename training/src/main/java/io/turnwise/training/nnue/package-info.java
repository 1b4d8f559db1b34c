/** Learning an NNUE evaluation by self-play and TD(λ), starting from nothing but a game's rules. */
package io.turnwise.training.nnue;
