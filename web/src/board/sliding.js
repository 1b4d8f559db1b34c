/** @import { Board, Move, Piece } from "../types.js" */
import { pathOf } from "./moves.js";

const LEG_MS = 200;

/** If more pieces than this have left their cells, it is another position rather than a move. */
const MOST_DEPARTURES = 4;

/**
 * The cells through which each piece went between two boards. A castling rook is found as well as its king.
 * @param {Board} before
 * @param {Board} after
 * @param {Move | null | undefined} move the one that probably lies between them
 * @param {boolean} isFoggy if so, pieces come and go without moving
 */
export function journeys(before, after, move, isFoggy) {
  /** @type {(one: Board, other: Board) => string[]} */
  const onlyIn = (one, other) => Object.keys(one).filter((cell) => !isSame(one[cell], other[cell]));
  const left = new Set(onlyIn(before, after));
  const reached = new Set(onlyIn(after, before));
  const path = pathOf(move?.steps ?? []);
  const [start, end] = [path[0], path[path.length - 1]];
  const paths = [];
  if (left.has(start) && reached.has(end) && before[start].seat === after[end].seat) {
    paths.push(path);
    left.delete(start);
    reached.delete(end);
  }
  if (isFoggy || left.size > MOST_DEPARTURES) return paths;
  for (const to of reached) {
    const from = [...left].find((cell) => isSame(before[cell], after[to]));
    if (from && left.delete(from)) paths.push([from, to]);
  }
  return paths;
}

/**
 * Shows the piece on a path's last cell arriving along it.
 * @param {Map<string, HTMLElement>} cells
 * @param {string[]} path
 */
export function slide(cells, path) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const stops = path.flatMap((cell) => cells.get(cell) ?? []);
  const end = stops[stops.length - 1];
  const translate = stops.map((stop) => `${stop.offsetLeft - end.offsetLeft}px ${stop.offsetTop - end.offsetTop}px`);
  const timing = { duration: LEG_MS * (stops.length - 1), easing: "ease-out" };
  end.firstElementChild?.animate({ translate, zIndex: [2, 2] }, timing);
}

/**
 * @param {Piece} piece
 * @param {Piece | undefined} other
 */
function isSame(piece, other) {
  return piece.seat === other?.seat && piece.piece === other.piece;
}
