/** The learned evaluation: a small neural network that is updated move by move. */
package io.turnwise.bots.net;
