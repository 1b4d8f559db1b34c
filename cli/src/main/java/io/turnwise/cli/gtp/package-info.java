/** The {@code gtp} command: our Go bot as an engine, by version 2 of the Go Text Protocol. */
package io.turnwise.cli.gtp;
