/** Flags that several commands share. */
package io.turnwise.cli.option;
