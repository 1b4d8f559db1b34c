/** Calls a running server with a site key, for the commands that work through its API. */
package io.turnwise.cli.client;
