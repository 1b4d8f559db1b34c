/** @import { Option, Step } from "./moves.js" */

/** Narrows a list of options down to one, a cell at a time. */
export class Picker {
  /** @type {Step[]} */
  path = [];
  #options;

  /** @param {Option[]} options */
  constructor(options = []) {
    this.#options = options;
  }

  /** The steps that may come next. */
  next() {
    return this.#candidates().flatMap(({ steps }) => steps[this.path.length] ?? []);
  }

  /** The options that need no more cells, and so need a button: a pass, or one of several with the same cells. */
  complete() {
    return this.#candidates().filter(({ steps }) => steps.length === this.path.length);
  }

  isRemoving() {
    const next = this.next();
    return this.path.length > 0 && next.length > 0 && next.every(({ removes }) => removes);
  }

  /** The cells whose piece can be picked up and put on another. */
  draggable() {
    if (this.isRemoving()) return [];
    return this.#options.flatMap(({ steps }) => (steps[1] && !steps[1].removes ? steps[0].cell : []));
  }

  /**
   * Takes a cell as the next step, or else as the first of another option. Any other cell cancels.
   * @param {string} cell
   * @returns {Option | null} the option, once it is settled
   */
  pick(cell) {
    let step = this.next().find((next) => next.cell === cell);
    if (!step) {
      const restarts = cell !== this.path[0]?.cell && this.draggable().includes(cell);
      this.cancel();
      if (!restarts) return null;
      step = { cell, removes: false };
    }
    this.path = [...this.path, step];
    const [only, rival] = this.#candidates();
    if (rival || only.steps.length > this.path.length) return null;
    this.cancel();
    return only;
  }

  cancel() {
    this.path = [];
  }

  #candidates() {
    return this.#options.filter(({ steps }) => this.path.every(({ cell }, i) => steps[i]?.cell === cell));
  }
}
