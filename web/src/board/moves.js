/** @import { Board, Game, Move, State, Step } from "../types.js" */

/**
 * The board after some steps of a move.
 * @param {Game} game
 * @param {State} state
 * @param {Step[]} steps
 * @returns {Board}
 */
export function boardAfter(game, state, steps) {
  if (game.hiddenInformation && steps.every(({ changes }) => Object.keys(changes).length === 0)) {
    return steps.length > 1 && !isAttack(state, steps) ? guess(game, state.board, steps) : state.board;
  }
  const board = { ...state.board };
  for (const [cell, piece] of steps.flatMap(({ changes }) => Object.entries(changes))) {
    if (piece) board[cell] = piece;
    else delete board[cell];
  }
  return board;
}

/**
 * The cells on which the moving piece stands, one after another.
 * @param {Step[]} steps
 */
export function pathOf(steps) {
  return steps.filter(({ kind }) => kind !== "removal").map(({ cell }) => cell);
}

/**
 * Every way to click a move.
 * @param {Move} move
 */
export function routesOf(move) {
  return [move.steps, ...move.otherRoutes].map((steps) => ({ move, steps }));
}

/**
 * Whether a move of a hidden game meets a piece whose strength decides. In fog there is no combat, only taking.
 * @param {State} state
 * @param {Step[]} steps
 */
export function isAttack({ board, visible }, steps) {
  return !visible && steps.length > 1 && steps[steps.length - 1].cell in board;
}

/**
 * While a game has secrets the server does not say what a move changes, so the artwork's notes have to do.
 * @param {Game} game
 * @param {Board} before
 * @param {Step[]} steps
 */
function guess(game, before, steps) {
  const board = { ...before };
  const path = pathOf(steps);
  const [from, to] = [path[0], path[path.length - 1]];
  const mover = board[from];
  if (!mover) return board;
  const { leaves, becomes } = game.artwork.pieces[mover.piece ?? "unknown"];
  const occupant = board[to]?.piece ?? "*";
  const left = leaves[occupant] ?? leaves["*"];
  delete board[from];
  if (left) board[from] = { seat: mover.seat, piece: left };
  board[to] = { ...mover, piece: becomes[occupant] ?? becomes["*"] ?? mover.piece };
  return board;
}
