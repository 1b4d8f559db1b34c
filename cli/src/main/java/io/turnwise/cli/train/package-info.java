/** The {@code train} command, and the ways of learning that it offers. */
package io.turnwise.cli.train;
