/**
 * Game records in SGF. {@link io.turnwise.sgf.GameRecord} is the way in; beneath it are a reader and a writer of whole
 * trees that never recurse, so that nesting is bounded by size alone.
 */
package io.turnwise.sgf;
