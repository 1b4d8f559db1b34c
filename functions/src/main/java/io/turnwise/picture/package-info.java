/** What people see: the games' artwork, pictures of a board, the board element and the page to play on. */
package io.turnwise.picture;
