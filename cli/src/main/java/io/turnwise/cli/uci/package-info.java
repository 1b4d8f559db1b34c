/** The chess bot as an engine on the Universal Chess Interface. */
package io.turnwise.cli.uci;
