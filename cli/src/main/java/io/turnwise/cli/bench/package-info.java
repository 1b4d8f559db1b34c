/** The {@code bench} command, with the subcommands that measure bots. */
package io.turnwise.cli.bench;
