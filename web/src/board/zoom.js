/** @import { Grid } from "./grid.js" */
import { html } from "../shared/dom.js";
import { iconButton } from "./buttons.js";
import { say } from "./words.js";

/** The width in pixels of a cell that a finger can hit, and of one that is too small for it. */
const FINGER_PX = 40;
const TOO_SMALL_PX = 26;

const LENS_ICON = "M10 4a6 6 0 1 0 0 12a6 6 0 0 0 0-12M15 15l5 5M7.5 10h5M10 7.5v5";

/** A window on a board of many cells, which enlarges it and then scrolls. */
export class Zoom {
  node = html("div", { class: "viewport" });
  /** Hidden unless the cells are small. */
  button = iconButton(say("zoom"), LENS_ICON, () => this.#toggle());

  #grid;
  /** @type {"out" | "for a move" | "in"} */
  #level = "out";
  /** A player who has zoomed out by hand is not zoomed in again. */
  #isAutomatic = true;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.button.classList.add("zoom");
    this.button.hidden = true;
    this.button.setAttribute("aria-pressed", "false");
    this.node.append(grid.node);
    if (grid.isDense) new ResizeObserver(() => this.#measure()).observe(this.node);
  }

  /**
   * Zooms in on a piece that a finger has picked up.
   * @param {string} cell
   */
  approach(cell) {
    const isWanted = !this.button.hidden && this.#isAutomatic && matchMedia("(pointer: coarse)").matches;
    if (!isWanted || this.#level !== "out") return;
    this.#set("for a move", this.#grid.cells.get(cell));
    // The guide, at the foot of the screen, would cover the player's own side.
    this.node.scrollIntoView({ block: "nearest", behavior: "instant" });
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
    this.button.hidden = !isCramped;
    this.node.classList.toggle("cramped", isCramped);
    if (!isCramped) this.#set("out");
  }

  #toggle() {
    const isOut = this.#level === "out";
    const board = this.#grid.node;
    this.#isAutomatic = isOut;
    this.#set(isOut ? "in" : "out", board.querySelector(".selected") ?? board.querySelector(".last"));
  }

  /**
   * @param {"out" | "for a move" | "in"} level
   * @param {Element | null} [focus] the cell to bring to the middle
   */
  #set(level, focus) {
    const board = this.#grid.node;
    this.#level = level;
    this.button.setAttribute("aria-pressed", String(level !== "out"));
    this.node.classList.toggle("zoomed", level !== "out");
    board.style.width = level === "out" ? "" : `${FINGER_PX / this.#share}px`;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = focus instanceof HTMLElement ? focus : board;
    const { clientWidth, clientHeight } = this.node;
    this.node.scrollTo(offsetLeft + (offsetWidth - clientWidth) / 2, offsetTop + (offsetHeight - clientHeight) / 2);
  }
}
