/** @import { Action } from "../types.js" */
/** @import { Grid } from "./grid.js" */
import { html } from "../shared/dom.js";
import { say } from "./words.js";

/** The width in pixels of a cell that a finger can hit, and of one that is too small for it. */
const FINGER_PX = 40;
const TOO_SMALL_PX = 26;

/** A window on a board of many cells, which enlarges it and then scrolls. */
export class Zoom {
  node = html("div", { class: "viewport" });

  #grid;
  #changed;
  /** @type {"out" | "for a move" | "in"} */
  #level = "out";
  /** A player who has zoomed out by hand is not zoomed in again. */
  #isAutomatic = true;
  #isCramped = false;

  /**
   * @param {Grid} grid
   * @param {() => void} changed
   */
  constructor(grid, changed) {
    this.#grid = grid;
    this.#changed = changed;
    this.node.append(grid.node);
    if (grid.isDense) new ResizeObserver(() => this.#measure()).observe(this.node);
  }

  /** @returns {Action[]} */
  actions() {
    const isOut = this.#level === "out";
    const run = () => {
      this.#isAutomatic = isOut;
      this.#set(
        isOut ? "in" : "out",
        this.#grid.node.querySelector(".selected") ?? this.#grid.node.querySelector(".last"),
      );
      this.#changed();
    };
    return this.#isCramped ? [{ label: say(isOut ? "zoomIn" : "zoomOut"), key: "zoom", run }] : [];
  }

  /**
   * Zooms in on a piece that a finger has picked up.
   * @param {string} cell
   */
  approach(cell) {
    const isWanted = this.#isCramped && this.#isAutomatic && matchMedia("(pointer: coarse)").matches;
    if (isWanted && this.#level === "out") this.#set("for a move", this.#grid.cells.get(cell));
  }

  /** Undoes `approach`, so that the reply is seen wherever it is made. */
  retreat() {
    if (this.#level === "for a move") this.#set("out");
  }

  /** The share of the board's width that a cell takes. */
  get #share() {
    return Number.parseFloat(this.#grid.node.style.getPropertyValue("--cell-width")) / 100;
  }

  #measure() {
    const isCramped = this.node.offsetWidth * this.#share < TOO_SMALL_PX;
    if (isCramped === this.#isCramped) return;
    this.#isCramped = isCramped;
    this.node.classList.toggle("cramped", isCramped);
    if (!isCramped) this.#set("out");
    this.#changed();
  }

  /**
   * @param {"out" | "for a move" | "in"} level
   * @param {Element | null} [focus] the cell to bring to the middle
   */
  #set(level, focus) {
    const board = this.#grid.node;
    this.#level = level;
    this.node.classList.toggle("zoomed", level !== "out");
    board.style.width = level === "out" ? "" : `${FINGER_PX / this.#share}px`;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = focus instanceof HTMLElement ? focus : board;
    const { clientWidth, clientHeight } = this.node;
    this.node.scrollTo(offsetLeft + (offsetWidth - clientWidth) / 2, offsetTop + (offsetHeight - clientHeight) / 2);
  }
}
