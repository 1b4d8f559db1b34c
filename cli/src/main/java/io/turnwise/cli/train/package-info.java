/** The {@code train} command. */
package io.turnwise.cli.train;
