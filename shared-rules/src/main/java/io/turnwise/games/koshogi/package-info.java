/**
 * Ko Shogi. {@code Kind} is the table of pieces, {@code RouteFinder} plays out legs and shots, {@code Effects} is what
 * follows them, and {@code MoveGenerator} makes one move of all routes that leave the same position.
 */
package io.turnwise.games.koshogi;
