/** Learns which quiet moves of an open game the search should try first. */
package io.turnwise.training.priors;
