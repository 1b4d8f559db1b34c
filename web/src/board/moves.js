/** @import { Board, Game, Seat, State, Turn } from "../types.js" */

/** @typedef {{ cell: string, removes: boolean }} Step a click; `removes` if an `x` leads up to it in the move's text */
/** @typedef {{ text: string, steps: Step[] }} Option */

/** @type {WeakMap<Game, RegExp>} */
const stepPatterns = new WeakMap();

/**
 * The cells that a move names, in order.
 * @param {Game} game
 * @param {string | null | undefined} move
 * @returns {Step[]}
 */
export function stepsOf(game, move) {
  if (!move || move.startsWith("setup:")) return [];
  let pattern = stepPatterns.get(game);
  if (!pattern) {
    // Longer names go first, so that a10 is not read as a1.
    const names = game.cells.map(({ id }) => id.replace(/\W/g, "\\$&")).sort((a, b) => b.length - a.length);
    pattern = new RegExp(`(x)??(${names.join("|")})`, "g");
    stepPatterns.set(game, pattern);
  }
  return [...move.matchAll(pattern)].map(([, x, cell]) => ({ cell, removes: Boolean(x) }));
}

/**
 * Whether a turn is a set-up, seen or secret.
 * @param {Game} game
 * @param {Turn} turn
 */
export function isSetup(game, { move }) {
  return game.setup && (move?.startsWith("setup:") ?? true);
}

/**
 * The board as it will probably be after these steps. The referee's answer replaces it.
 * @param {Game} game
 * @param {State} state
 * @param {Seat} seat
 * @param {Step[]} steps
 * @returns {Board}
 */
export function preview(game, state, seat, steps) {
  const board = { ...state.board };
  let from = "";
  for (const { cell, removes } of steps) {
    if (removes) {
      delete board[cell];
      continue;
    }
    if (from) {
      carry(game, board, from, cell);
    } else if (!board[cell]) {
      const held = Object.entries(state.inHand?.[seat] ?? {}).find(([, count]) => count > 0);
      board[cell] = { seat, piece: held?.[0] ?? game.pieces[0] };
    }
    from = cell;
  }
  return board;
}

/**
 * @param {Game} game
 * @param {Board} board
 * @param {string} from
 * @param {string} to
 */
function carry(game, board, from, to) {
  const mover = board[from];
  const { leaves, becomes } = game.artwork.pieces[mover.piece ?? "unknown"];
  const occupant = board[to]?.piece ?? "*";
  const left = leaves[occupant] ?? leaves["*"];
  delete board[from];
  if (left) board[from] = { seat: mover.seat, piece: left };
  board[to] = { ...mover, piece: becomes[occupant] ?? becomes["*"] ?? mover.piece };
}
