/** The learned evaluation: an efficiently updatable neural network (NNUE), with n-tuple patterns. */
package io.turnwise.bots.nnue;
