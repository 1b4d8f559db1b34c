/** @import { Board, Game } from "../../types.js" */

/** @typedef {readonly [number, number]} Direction to the right, and up */

export const DIRECTIONS = /** @type {const} */ ({ left: [-1, 0], up: [0, 1], down: [0, -1], right: [1, 0] });

/**
 * @param {Game} game
 * @param {string} point
 * @param {Direction} direction
 * @returns {string | undefined} nothing at the edge
 */
export function nextPoint({ cells }, point, [right, up]) {
  const from = cells.find(({ id }) => id === point);
  return from && cells.find(({ x, y }) => x === from.x + right && y === from.y + up)?.id;
}

/**
 * The dead stones, once the chain of one stone has gone from alive to dead, or back.
 * @param {Game} game
 * @param {Board} board
 * @param {string[]} dead
 * @param {string} stone
 */
export function withChainToggled(game, board, dead, stone) {
  const chain = new Set([stone]);
  for (const point of chain) {
    for (const direction of Object.values(DIRECTIONS)) {
      const next = nextPoint(game, point, direction);
      if (next && board[next]?.seat === board[stone].seat) chain.add(next);
    }
  }
  return difference(dead, [...chain]);
}

/**
 * The points that are in only one of two lists.
 * @param {string[]} some
 * @param {string[]} others
 */
export function difference(some, others) {
  return [...some, ...others].filter((point) => some.includes(point) !== others.includes(point));
}
