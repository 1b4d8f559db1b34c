/** @import { Board, Seat, SetupFormat } from "../types.js" */
/** @import { Option } from "./moves.js" */

const SETUP_PREFIX = "setup:";

/** A set-up that a player is arranging. */
export class SetupEditor {
  #format;
  #seat;
  #cells;
  /** A letter for each cell, or "." where it is empty. */
  #letters;

  /**
   * @param {SetupFormat} format
   * @param {Seat} seat
   * @param {string} text a lawful set-up
   */
  constructor(format, seat, text) {
    this.#format = format;
    this.#seat = seat;
    this.#cells = format.rows[seat].flat();
    const rows = text.slice(SETUP_PREFIX.length).replace(/\d+/g, (run) => ".".repeat(Number(run)));
    this.#letters = [...rows.replaceAll("/", "")];
  }

  text() {
    const rows = this.#format.rows[this.#seat].map((row) => row.map((cell) => this.#letterOn(cell)).join(""));
    return SETUP_PREFIX + rows.join("/").replace(/\.+/g, (run) => String(run.length));
  }

  /** @returns {Board} */
  board() {
    const pieces = this.#occupied().map((cell) => [cell, { seat: this.#seat, piece: this.#pieceOn(cell) }]);
    return Object.fromEntries(pieces);
  }

  /**
   * Every swap that leaves both pieces where they may stand.
   * @returns {Option[]}
   */
  swaps() {
    return this.#occupied().flatMap((from) =>
      this.#cells
        .filter((to) => to !== from && this.#fits(from, to) && this.#fits(to, from))
        .map((to) => ({ text: `${from}-${to}`, steps: [from, to].map((cell) => ({ cell, removes: false })) })),
    );
  }

  /** @param {Option} swap */
  apply({ steps }) {
    const [a, b] = steps.map(({ cell }) => this.#cells.indexOf(cell));
    [this.#letters[a], this.#letters[b]] = [this.#letters[b], this.#letters[a]];
  }

  #occupied() {
    return this.#cells.filter((cell) => this.#pieceOn(cell));
  }

  /** @param {string} cell */
  #letterOn(cell) {
    return this.#letters[this.#cells.indexOf(cell)];
  }

  /** @param {string} cell */
  #pieceOn(cell) {
    return this.#format.letters[this.#letterOn(cell)];
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #fits(from, to) {
    const piece = this.#pieceOn(from);
    return !piece || this.#format.zones[piece].join("")[this.#cells.indexOf(to)] === "#";
  }
}
