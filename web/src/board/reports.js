/** @import { Board, Combat, Game, Move, Piece, Seat } from "../types.js" */
/** @import { Word } from "./words.js" */
import { titled } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { pathOf } from "./moves.js";
import { kindName, movingPart, seatName } from "./names.js";
import { isWord, say } from "./words.js";

/**
 * @param {Game} game
 * @param {Seat} seat the attacker's
 * @param {Combat} combat
 */
export function combatReport(game, seat, { attacker, defender, outcome }) {
  /** @param {string | null} kind */
  const name = (kind) => (kind ? titled(kindName(kind)) : say("somePiece"));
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
  const steps = lastMove?.steps ?? [];
  const path = pathOf(steps);
  const [start, end] = [path[0], path[path.length - 1]];
  /** @type {(word: Word, piece: Piece, cell: string, kind?: string) => string} */
  const sentence = (word, { seat, piece }, cell, kind = "") =>
    say(word, { seat: seatName(game, seat), piece: kindName(piece), cell, kind });

  // In fog an enemy that is gone may merely be out of sight.
  const isCertain = (/** @type {string} */ cell) => !visible || before[cell].seat === viewer || cell === end;
  const fallen = Object.keys(before).filter(
    (cell) => before[cell].seat !== mover && after[cell]?.seat !== before[cell].seat,
  );
  const lines = fallen.filter(isCertain).map((cell) => {
    if (lastMove?.captured?.length === 0) return sentence("turned", before[cell], cell);
    const step = steps.find((made) => made.cell === cell);
    const isShot = step?.kind === "removal" && game.artwork.shots;
    const isBurnt = !step && game.artwork.pieces[before[start]?.piece ?? "unknown"].burns;
    return sentence(isShot ? "shot" : isBurnt ? "burnt" : "taken", before[cell], cell);
  });
  if (!before[start]) return lines;

  const part = movingPart(game, before[start].piece);
  if (part) return [say("partMoved", { seat: seatName(game, mover), part, cell: start }), ...lines];
  if (lastMove?.captured?.some(({ seat }) => seat === mover)) lines.push(sentence("burnt", before[start], end));
  for (const [cell, piece] of Object.entries(after)) {
    const was = cell === end ? before[start] : cell === start ? undefined : before[cell];
    // A king and a rook that castle may change places, but neither is one more of its kind.
    const isNew = was?.seat === piece.seat && was.piece !== piece.piece && count(after, piece) > count(before, piece);
    if (isNew) lines.push(sentence("became", was, cell, kindName(piece.piece)));
  }
  return lines;
}

/**
 * @param {Board} board
 * @param {Piece} like
 */
function count(board, like) {
  return Object.values(board).filter(({ seat, piece }) => seat === like.seat && piece === like.piece).length;
}
