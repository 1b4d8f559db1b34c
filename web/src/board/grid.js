/** @import { Arrow, Board, Game, Mark, Marks, Move, Piece, Seat } from "../types.js" */
import { boardDrawing, cellDrawing, centreOf, pieceMarkup, seatColour } from "../shared/art.js";
import { drawing, html } from "../shared/dom.js";
import { SEATS } from "../shared/seats.js";
import { arrowMarkup } from "./arrows.js";
import { pieceName, seatName } from "./names.js";
import { journeys, slide } from "./sliding.js";
import { say, term } from "./words.js";

/** With more columns than this, a cell on a phone is too small for a finger. */
const MOST_COLUMNS = 13;

/** The drawing of a board: its artwork, a button over each cell, and arrows. */
export class Grid {
  node = html("div", { class: "board", part: "board", role: "group" });
  /** @type {Map<string, HTMLButtonElement>} */
  cells = new Map();

  #game;
  #backdrop = html("div", { class: "backdrop" });
  #arrows;
  /** @type {Seat | null} */
  #bottom = null;
  /** @type {Map<string, { x: number, y: number }>} */
  #centres = new Map();
  /** @type {Map<string, string>} */
  #drawn = new Map();
  /** @type {Board | null} */
  #board = null;
  #slides = true;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const { width, height, cellWidth, cellHeight, cellRadius, columns } = game.artwork.layout;
    this.isDense = columns.length > MOST_COLUMNS;
    this.#arrows = drawing(`0 0 ${width} ${height}`, "");
    this.#arrows.classList.add("arrows");
    for (const { id } of game.cells) {
      this.cells.set(id, html("button", { type: "button", "data-cell": id, tabindex: this.cells.size ? "-1" : "0" }));
    }
    this.node.classList.toggle("squares", cellRadius === 0);
    this.node.classList.toggle("stones", game.artwork.stones);
    for (const seat of SEATS) this.node.style.setProperty(`--${seat}`, seatColour(game.artwork, seat));
    this.node.setAttribute("aria-label", say("board", { game: term(game.name) }));
    this.node.style.setProperty("--cell-width", percent(cellWidth, width));
    this.node.style.setProperty("--cell-height", percent(cellHeight, height));
    this.node.style.setProperty("--corner", `${percent(cellRadius, cellWidth)} / ${percent(cellRadius, cellHeight)}`);
    this.node.style.setProperty("--unit", percent(Math.min(cellWidth, cellHeight), width).replace("%", "cqw"));
    this.node.append(this.#backdrop, ...this.cells.values(), this.#arrows);
  }

  /**
   * Pieces that have changed places since the last drawing slide there.
   * @param {{ board: Board, bottom: Seat, marks: Marks, arrows: Arrow[], travelled?: Move | null }} picture
   */
  draw({ board, bottom, marks, arrows, travelled }) {
    if (bottom !== this.#bottom) this.#turnTo(bottom);
    const marked = /** @type {Mark[]} */ (Object.keys(marks));
    for (const [id, button] of this.cells) {
      const own = marked.filter((mark) => marks[mark]?.includes(id));
      this.#fill(id, button, board[id], own);
    }
    const { cellWidth, cellHeight } = this.#game.artwork.layout;
    const unit = Math.min(cellWidth, cellHeight);
    this.#arrows.innerHTML = arrows.map((arrow) => arrowMarkup(arrow, this.#centres, unit)).join("");
    if (this.#board && this.#slides && !this.#game.artwork.stones) {
      for (const path of journeys(this.#board, board, travelled, Boolean(marks.fog?.length))) slide(this.cells, path);
    }
    this.#board = board;
  }

  /**
   * For a piece that was dragged, and so is there already.
   * @param {() => Promise<void>} change
   */
  async withoutSliding(change) {
    this.#slides = false;
    await change();
    this.#slides = true;
  }

  /** @param {Seat} bottom */
  #turnTo(bottom) {
    const { artwork, cells } = this.#game;
    const { width, height, cellWidth, cellHeight } = artwork.layout;
    this.#bottom = bottom;
    this.#backdrop.replaceChildren(boardDrawing(artwork, bottom));
    for (const cell of cells) {
      const centre = centreOf(artwork, cell, bottom);
      const style = this.cells.get(cell.id)?.style;
      this.#centres.set(cell.id, centre);
      style?.setProperty("left", percent(centre.x - cellWidth / 2, width));
      style?.setProperty("top", percent(centre.y - cellHeight / 2, height));
    }
  }

  /**
   * Keeps an unchanged drawing, which may be sliding or being dragged.
   * @param {string} id
   * @param {HTMLButtonElement} button
   * @param {Piece | undefined} piece
   * @param {Mark[]} marks
   */
  #fill(id, button, piece, marks) {
    const { artwork } = this.#game;
    const isFoggy = marks.includes("fog") && !piece;
    const markup = piece ? pieceMarkup(artwork, piece) : isFoggy ? artwork.marks.fog : "";
    if (markup !== this.#drawn.get(id)) {
      this.#drawn.set(id, markup);
      button.replaceChildren(...(markup ? [cellDrawing(artwork, markup)] : []));
    }
    const name = piece ? pieceName(this.#game, piece) : "";
    const content = piece ? [name, ...lettering(button)] : isFoggy ? [] : [say("empty")];
    const [first, second] = SEATS.map((seat) => seatName(this.#game, seat));
    const label = [id, ...content, ...marks.map((mark) => say(`mark.${mark}`, { first, second }))].join(", ");
    if (label === button.getAttribute("aria-label")) return;
    button.title = name;
    button.className = [...marks, piece ? `occupied ${piece.seat}` : "empty"].join(" ");
    button.setAttribute("aria-label", label);
  }
}

/**
 * What is written on a piece, such as its strength. Someone who works by voice may call it by that.
 * @param {HTMLElement} button
 */
function lettering(button) {
  const words = [...button.querySelectorAll("text")].map((text) => text.textContent);
  return words.length ? [words.join(" ")] : [];
}

/**
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  return `${(100 * part) / whole}%`;
}
