/** @import { Board, Move, Seat, SetupFormat } from "../types.js" */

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
   * @param {string} text
   */
  constructor(format, seat, text) {
    this.#format = format;
    this.#seat = seat;
    this.#cells = format.rows[seat].flat();
    const rows = text.slice(SETUP_PREFIX.length).replace(/\d\d?/g, (run) => ".".repeat(Number(run)));
    this.#letters = [...rows.replaceAll("/", "")];
  }

  /** Whether the text had this game's shape and letters. One from the browser's storage may not. */
  get isWellFormed() {
    const isKnown = (/** @type {string} */ letter) => letter === "." || letter in this.#format.letters;
    return this.#letters.length === this.#cells.length && this.#letters.every(isKnown);
  }

  text() {
    const rows = this.#format.rows[this.#seat].map((row) => row.map((cell) => this.#letterOn(cell)).join(""));
    return SETUP_PREFIX + rows.join("/").replace(/\.+/g, (run) => String(run.length));
  }

  /** @returns {Board} */
  board() {
    const occupied = this.#cells.filter((cell) => this.#pieceOn(cell));
    return Object.fromEntries(occupied.map((cell) => [cell, { seat: this.#seat, piece: this.#pieceOn(cell) }]));
  }

  /**
   * The swaps of a piece that leave both where they may stand.
   * @param {string} from
   * @returns {Move[]}
   */
  swapsFrom(from) {
    return this.#cells
      .filter((to) => to !== from && !this.misfit(from, to))
      .map((to) => ({
        move: `${from}-${to}`,
        steps: [
          { kind: "origin", cell: from, changes: {} },
          { kind: "leg", cell: to, changes: {} },
        ],
        otherRoutes: [],
        choice: null,
        captured: [],
      }));
  }

  /**
   * The piece that a swap would put where it may not stand, if any.
   * @param {string} a
   * @param {string} b
   */
  misfit(a, b) {
    const ends = [
      { piece: this.#pieceOn(a), cell: b },
      { piece: this.#pieceOn(b), cell: a },
    ];
    return ends.find(
      ({ piece, cell }) => piece && this.#format.zones[piece].join("")[this.#cells.indexOf(cell)] !== "#",
    );
  }

  /** @param {string[]} cells two */
  swap(cells) {
    const [a, b] = cells.map((cell) => this.#cells.indexOf(cell));
    [this.#letters[a], this.#letters[b]] = [this.#letters[b], this.#letters[a]];
  }

  /** @param {string} cell */
  #letterOn(cell) {
    return this.#letters[this.#cells.indexOf(cell)];
  }

  /** @param {string} cell */
  #pieceOn(cell) {
    return this.#format.letters[this.#letterOn(cell)];
  }
}
