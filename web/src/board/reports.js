/** @import { Board, Combat, Game, Move, Piece, PieceEvent, Seat } from "../types.js" */
import { titled } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { pathOf } from "./moves.js";
import { kindName, movingPart, seatName } from "./names.js";
import { isWord, say, term } from "./words.js";

/**
 * @param {Game} game
 * @param {Seat} seat the attacker's
 * @param {Combat} combat
 */
export function combatReport(game, seat, { attacker, defender, outcome }) {
  /** @param {string | null} kind */
  const name = (kind) => (kind ? titled(kindName(game, kind)) : say("somePiece"));
  const word = `attack.${outcome}`;
  const seats = { seat: seatName(game, seat), enemy: seatName(game, otherSeat(seat)) };
  return isWord(word) ? say(word, { ...seats, attacker: name(attacker), defender: name(defender) }) : outcome;
}

/**
 * What a move did that its text does not say, a sentence for each piece.
 * @param {Game} game
 * @param {Seat} mover
 * @param {Board} before
 * @param {{ board: Board, lastMove?: Move | null, visible: string[] | null }} after
 * @param {Seat | null} viewer
 * @returns {string[]}
 */
export function moveReport(game, mover, before, { board: after, lastMove, visible }, viewer) {
  const taken = lastMove?.captured?.length;
  if (game.artwork.stones)
    return taken ? [say(taken > 1 ? "stonesTaken" : "stoneTaken", { seat: seatName(game, mover), count: taken })] : [];
  if (lastMove?.events?.length) return lastMove.events.map((event) => eventReport(game, event));
  const path = pathOf(lastMove?.steps ?? []);
  const [start, end] = [path[0], path[path.length - 1]];
  const lines = Object.entries(before)
    .filter(([cell, { seat }]) => seat !== mover && after[cell]?.seat !== seat)
    // In fog an enemy that is gone may merely be out of sight.
    .filter(([cell, { seat }]) => !visible || seat === viewer || cell === end)
    .map(([cell, piece]) => eventReport(game, { what: taken === 0 ? "turned" : "taken", cell, piece, becomes: null }));
  const [piece, becomes] = [before[start], after[end]];
  const part = movingPart(game, piece?.piece);
  if (part) return [say("partMoved", { seat: seatName(game, mover), part, cell: start }), ...lines];
  // A king that castles may leave its rook on the last cell, but that is not one more of its kind.
  const isPromoted =
    piece && becomes && becomes.piece !== piece.piece && count(after, becomes) > count(before, becomes);
  return isPromoted ? [...lines, eventReport(game, { what: "promoted", cell: end, piece, becomes })] : lines;
}

/**
 * @param {Game} game
 * @param {PieceEvent} event
 */
function eventReport(game, { what, cell, piece, becomes }) {
  const word = `event.${what}`;
  const values = { seat: seatName(game, piece.seat), piece: kindName(game, piece.piece), cell, what: term(what) };
  return say(isWord(word) ? word : "event", { ...values, kind: kindName(game, becomes?.piece) });
}

/**
 * @param {Board} board
 * @param {Piece} like
 */
function count(board, like) {
  return Object.values(board).filter(({ seat, piece }) => seat === like.seat && piece === like.piece).length;
}
