/** Turns the bytes of a record, in any format, into text. */
package io.turnwise.encoding;
