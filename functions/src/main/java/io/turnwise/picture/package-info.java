/** Draws: the games' artwork, and SVG pictures of a board. */
package io.turnwise.picture;
