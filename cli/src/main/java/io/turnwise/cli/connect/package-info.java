/** The {@code connect} command, by which an outside engine is one of a site's players. */
package io.turnwise.cli.connect;
