/** Tuning the weights of the Stratego and Luzhanqi bot by SPSA self-play. */
package io.turnwise.training.spsa;
