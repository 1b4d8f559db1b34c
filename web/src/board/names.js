/** @import { Game, Piece, Seat } from "../types.js" */
import { say, term } from "./words.js";

/**
 * @param {Game} game
 * @param {Seat} seat
 */
export function seatName(game, seat) {
  return term(game.seats[seat]);
}

/**
 * A kind of piece, as it stands within a sentence.
 * @param {Game} game
 * @param {string | null | undefined} kind none if it is a secret
 */
export function kindName({ guide }, kind) {
  if (!kind || kind === "unknown") return say("unknownPiece");
  return term(kind, guide?.[kind]?.name.toLowerCase() ?? kind.replaceAll("-", " "));
}

/**
 * @param {Game} game
 * @param {Piece} piece
 */
export function pieceName(game, { seat, piece, moved, revealed }) {
  const name = say("piece", { seat: seatName(game, seat), piece: kindName(game, piece) });
  return revealed || moved ? `${name}, ${say(revealed ? "revealed" : "moved")}` : name;
}

/**
 * A move that has no label yet, as its players write it.
 * @param {Game} game
 * @param {string} move
 */
export function moveText({ artwork }, move) {
  return labelText(artwork.stones && move !== "pass" ? move.toUpperCase() : move);
}

/**
 * A label is the same in every language, but for a pass and a set-up, which is too long to read.
 * @param {string} label
 */
export function labelText(label) {
  return label === "pass" ? say("passMove") : label.startsWith("setup:") ? say("setupMove") : label;
}

/**
 * In a game whose pieces come apart, the part that moves: the note on what arrives at an empty cell.
 * @param {Game} game
 * @param {string | null | undefined} kind
 */
export function movingPart({ artwork: { pieces } }, kind) {
  if (!kind || !Object.values(pieces).some(({ leaves }) => leaves["*"])) return "";
  const note = pieces[pieces[kind].becomes["*"] ?? kind].note ?? "";
  return term(note, note.toLowerCase());
}
