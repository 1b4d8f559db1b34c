/** The Stratego bot on the protocol of the 2012 UCC programming competition. */
package io.turnwise.cli.ucc;
