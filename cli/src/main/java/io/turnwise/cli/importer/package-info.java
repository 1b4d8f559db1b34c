/** The {@code import} command, which sends files of records to a server as finished matches. */
package io.turnwise.cli.importer;
