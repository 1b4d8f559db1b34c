/** @import { Game, Piece, Seat } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { boardDrawing, cellDrawing, centreOf, pieceMarkup } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { pieceName } from "./messages.js";
import { stepsOf } from "./moves.js";

const SLIDE = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** The marks that a cell can have, and how a screen reader names them. */
const MARK_WORDS = {
  fog: "in fog",
  last: "last move",
  clash: "attacked",
  hint: "hint",
  movable: "can move",
  selected: "selected",
  target: "legal target",
  removable: "can be removed",
};

/** The board: its artwork, and a button over each cell. */
export class Grid {
  node = html("div", { class: "board", part: "board", role: "group" });
  /** @type {Map<string, HTMLButtonElement>} */
  cells = new Map();

  #game;
  #backdrop = html("div", { class: "backdrop" });
  /** @type {Seat | null} */
  #bottom = null;
  /** @type {Map<string, string>} */
  #drawn = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const { width, height, cellWidth, cellHeight, cellRadius } = game.artwork.layout;
    for (const { id } of game.cells) {
      this.cells.set(id, html("button", { type: "button", "data-cell": id, tabindex: this.cells.size ? "-1" : "0" }));
    }
    this.node.setAttribute("aria-label", `${game.name} board. Use the arrow keys, and Enter to choose a cell.`);
    this.node.style.setProperty("--cell-width", percent(cellWidth, width));
    this.node.style.setProperty("--cell-height", percent(cellHeight, height));
    this.node.style.setProperty("--corner", `${percent(cellRadius, cellWidth)} / ${percent(cellRadius, cellHeight)}`);
    this.node.style.setProperty("--unit", percent(Math.min(cellWidth, cellHeight), width).replace("%", "cqw"));
    this.node.append(this.#backdrop, ...this.cells.values());
  }

  /**
   * @param {Controller} controller
   * @param {Seat} bottom
   */
  draw(controller, bottom) {
    if (bottom !== this.#bottom) this.#turnTo(bottom);
    const { board } = controller;
    const marked = markedCells(controller);
    this.node.classList.toggle("arranging", controller.isArranging);
    for (const [id, button] of this.cells) {
      const marks = /** @type {(keyof MARK_WORDS)[]} */ (Object.keys(MARK_WORDS)).filter((mark) =>
        marked[mark].has(id),
      );
      const piece = board[id];
      const isFoggy = marks.includes("fog") && !piece;
      this.#fill(id, button, piece, isFoggy);
      const content = piece ? [pieceName(this.#game, piece), ...lettering(button)] : isFoggy ? [] : ["empty"];
      button.className = [...marks, piece ? "occupied" : "empty"].join(" ");
      button.setAttribute("aria-label", [id, ...content, ...marks.map((mark) => MARK_WORDS[mark])].join(", "));
    }
  }

  /**
   * Shows the piece on `to` arriving from `from`.
   * @param {string} from
   * @param {string} to
   */
  slide(from, to) {
    const start = this.cells.get(from);
    const end = this.cells.get(to);
    if (!start || !end?.matches(".occupied") || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const translate = `${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`;
    end.firstElementChild?.animate({ translate: [translate, "0 0"], zIndex: [2, 2] }, SLIDE);
  }

  /** @param {Seat} bottom */
  #turnTo(bottom) {
    const { artwork, cells } = this.#game;
    const { width, height, cellWidth, cellHeight } = artwork.layout;
    this.#bottom = bottom;
    this.#backdrop.replaceChildren(boardDrawing(artwork, bottom));
    for (const cell of cells) {
      const { x, y } = centreOf(artwork, cell, bottom);
      const style = this.cells.get(cell.id)?.style;
      style?.setProperty("left", percent(x - cellWidth / 2, width));
      style?.setProperty("top", percent(y - cellHeight / 2, height));
    }
  }

  /**
   * Keeps an unchanged drawing, which may be sliding or being dragged.
   * @param {string} id
   * @param {HTMLButtonElement} button
   * @param {Piece | undefined} piece
   * @param {boolean} isFoggy
   */
  #fill(id, button, piece, isFoggy) {
    const { artwork } = this.#game;
    const markup = piece ? pieceMarkup(artwork, piece) : isFoggy ? artwork.marks.fog : "";
    if (markup === this.#drawn.get(id)) return;
    this.#drawn.set(id, markup);
    button.replaceChildren(...(markup ? [cellDrawing(artwork, markup)] : []));
    button.title = piece ? pieceName(this.#game, piece) : "";
  }
}

/**
 * @param {Controller} controller
 * @returns {Record<keyof MARK_WORDS, Set<string>>}
 */
function markedCells(controller) {
  const { game, state, picker } = controller;
  /** @param {string | null | undefined} move */
  const named = (move) => stepsOf(game, move).map(({ cell }) => cell);
  const lastTurn = controller.sent ? null : controller.match.history[state.ply - 1];
  const isChoosing = controller.isOnTurn && !controller.past;
  const next = isChoosing ? picker.next() : [];
  const targets = next.filter(({ cell, removes }) => !removes && (picker.path.length > 0 || !state.board[cell]));
  return {
    fog: new Set(game.cells.map(({ id }) => id).filter((id) => state.visible && !state.visible.includes(id))),
    last: new Set(named(controller.sent?.text ?? lastTurn?.move)),
    clash: new Set(lastTurn?.combat ? named(lastTurn.move).slice(-1) : []),
    hint: new Set(isChoosing ? named(controller.hint) : []),
    movable: new Set(isChoosing ? picker.draggable() : []),
    selected: new Set(picker.path.map(({ cell }) => cell)),
    target: new Set(controller.editor && picker.path.length === 0 ? [] : targets.map(({ cell }) => cell)),
    removable: new Set(next.filter(({ removes }) => removes).map(({ cell }) => cell)),
  };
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
