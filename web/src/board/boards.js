/** @import { BoardHost, Game } from "../types.js" */
import { BoardView } from "./board-view.js";
import { StoneBoard } from "./stones/stone-board.js";

/**
 * The view on which a game's positions are shown and its moves chosen.
 * @param {Game} game
 * @param {BoardHost} host
 */
export function boardFor(game, host) {
  return game.artwork.stones ? new StoneBoard(game, host) : new BoardView(game, host);
}
