/** @import { Choices, Move, Route } from "../types.js" */
import { routesOf } from "./moves.js";

/** Narrows the legal moves down to one, a cell at a time and by any of its routes. It has no DOM. */
export class Picker {
  /**
   * The cells that have been chosen.
   * @type {string[]}
   */
  path = [];
  /** The cells on which a move can start. */
  origins;

  /** @type {Route[]} */
  #routes;
  #isWhole;

  /** @param {Choices | null} choices */
  constructor(choices) {
    this.origins = new Set(choices?.origins);
    this.#routes = choices?.moves?.flatMap(routesOf) ?? [];
    this.#isWhole = Boolean(choices?.moves);
  }

  /** Whether the first cell is chosen, and its moves have yet to be given to `learn`. */
  get isWaiting() {
    return !this.#isWhole && this.path.length === 1 && this.#candidates().length === 0;
  }

  /** @param {Move[]} moves those that start on the chosen cell */
  learn(moves) {
    this.#routes = moves.flatMap(routesOf);
  }

  /** The steps so far. A move's last step carries its after-effects, so they come from one that goes on, if any does. */
  steps() {
    const candidates = this.#candidates();
    const route = candidates.find(({ steps }) => steps.length > this.path.length) ?? candidates[0];
    return route?.steps.slice(0, this.path.length) ?? [];
  }

  /** The steps that may come next, once a move is begun. */
  next() {
    return this.path.length ? this.#candidates().flatMap(({ steps }) => steps[this.path.length] ?? []) : [];
  }

  /** The moves that need no more cells: a pass, a stop part of the way, or several that differ only by a choice. */
  complete() {
    const routes = this.#candidates().filter(({ steps }) => steps.length === this.path.length);
    return [...new Map(routes.map((route) => [route.move.move, route])).values()];
  }

  /** The move, if nothing about it is left to choose. */
  settled() {
    const [only, rival] = this.complete();
    return this.path.length && only && !rival && this.next().length === 0 ? only : null;
  }

  /**
   * Whether a cell may be the next step.
   * @param {string} cell
   */
  accepts(cell) {
    return this.next().some((step) => step.cell === cell);
  }

  /**
   * Whether a cell is not the next step of the move in hand, but may be a later one.
   * @param {string} cell
   */
  awaits(cell) {
    const isLater = (/** @type {Route} */ { steps }) =>
      steps.slice(this.path.length).some((step) => step.cell === cell);
    return this.path.length > 0 && !this.path.includes(cell) && !this.accepts(cell) && this.#candidates().some(isLater);
  }

  /**
   * Takes a cell as the next step, or else as the first of another move. Any other cell cancels.
   * @param {string} cell
   */
  pick(cell) {
    if (this.accepts(cell)) this.path = [...this.path, cell];
    else this.path = this.origins.has(cell) && cell !== this.path[0] && !this.#isPlacing() ? [cell] : [];
  }

  cancel() {
    this.path = [];
  }

  /** A stray click after a placement must not place a piece somewhere else. */
  #isPlacing() {
    return this.steps()[0]?.kind === "placement";
  }

  #candidates() {
    return this.#routes.filter(({ steps }) => this.path.every((cell, i) => steps[i]?.cell === cell));
  }
}
