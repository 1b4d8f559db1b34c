/** Go: the rules, with positional superko, and the count. */
package io.turnwise.games.go;
