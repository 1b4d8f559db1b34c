/** Fitting the Stratego bot's beliefs and set-ups to the games that people played on Gravon (gravon.de). */
package io.turnwise.training.gravon;
