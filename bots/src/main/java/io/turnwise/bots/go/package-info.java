/**
 * The Go bot: Monte Carlo tree search with RAVE. Two policies learnt from people's games guide it, a thorough one that
 * ranks the moves of the tree and a quick one that plays games out.
 */
package io.turnwise.bots.go;
