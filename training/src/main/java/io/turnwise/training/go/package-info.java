/** Learns the Go bot's policies by predicting the moves of recorded games. */
package io.turnwise.training.go;
