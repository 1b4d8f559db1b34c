import { html } from "../shared/dom.js";
import { iconButton } from "./buttons.js";
import { say } from "./words.js";

const STEPPERS = /** @type {const} */ ([
  { word: "firstMove", plies: -Infinity, key: "Home", path: "M7 6v12M17 6l-6 6 6 6" },
  { word: "previousMove", plies: -1, key: "ArrowLeft", path: "M15 6l-6 6 6 6" },
  { word: "nextMove", plies: 1, key: "ArrowRight", path: "M9 6l6 6-6 6" },
  { word: "latestMove", plies: Infinity, key: "End", path: "M17 6v12M7 6l6 6-6 6" },
]);

/** The buttons and keys that step through a line of moves. */
export class Steppers {
  #buttons;

  /**
   * @param {HTMLElement} scope where the keys work
   * @param {(plies: number) => void} step
   * @param {HTMLElement[]} tools more buttons for the row
   */
  constructor(scope, step, tools) {
    this.#buttons = STEPPERS.map(({ word, plies, path }) => iconButton(say(word), path, () => step(plies)));
    this.node = html("div", { class: "steppers" }, ...this.#buttons, ...tools);
    scope.onkeydown = (event) => {
      const stepper = STEPPERS.find(({ key }) => key === event.key);
      const plies = stepper?.plies ?? { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!plies || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(plies);
    };
  }

  /**
   * @param {boolean} hasEarlier
   * @param {boolean} hasLater
   */
  draw(hasEarlier, hasLater) {
    this.#buttons.forEach((button, i) => {
      button.setAttribute("aria-disabled", String(!(STEPPERS[i].plies < 0 ? hasEarlier : hasLater)));
    });
  }
}
