/** @import { Turn } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { drawing, html } from "../shared/dom.js";

const STEPPERS = [
  { label: "First move", plies: -Infinity, icon: "M7 6v12M17 6l-6 6 6 6" },
  { label: "Previous move", plies: -1, icon: "M15 6l-6 6 6 6" },
  { label: "Next move", plies: 1, icon: "M9 6l6 6-6 6" },
  { label: "Latest move", plies: Infinity, icon: "M17 6v12M7 6l6 6-6 6" },
];
const FLIP_ICON = "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4";

/** The moves so far, and the buttons that step through them. */
export class MoveRecord {
  #list = html("ol", { class: "moves", part: "moves", "aria-label": "Moves", tabindex: "0" });
  #steppers = STEPPERS.map(({ label, icon }) => iconButton(label, icon));
  /** @type {Turn[] | null} */
  #listed = null;

  /** @param {() => void} flip */
  constructor(flip) {
    const flipper = iconButton("Turn the board round", FLIP_ICON);
    flipper.onclick = flip;
    const buttons = html("div", { class: "steppers" }, ...this.#steppers, flipper);
    this.node = html("div", { class: "record" }, this.#list, buttons);
  }

  /** @param {Controller} controller */
  draw(controller) {
    const { match, state, firstPly } = controller;
    this.#steppers.forEach((button, i) => {
      const { plies } = STEPPERS[i];
      button.onclick = () => controller.step(plies);
      button.setAttribute("aria-disabled", String(plies < 0 ? state.ply <= firstPly : !controller.past));
    });
    if (match.history !== this.#listed) {
      this.#listed = match.history;
      const turns = match.history.slice(firstPly);
      this.#list.replaceChildren(...turns.map((turn, i) => moveItem(turn, () => controller.visit(firstPly + i + 1))));
    }
    this.#point(this.#list.querySelectorAll("button")[state.ply - firstPly - 1]);
  }

  /**
   * Scrolls the list alone; scrollIntoView would move the host's page too.
   * @param {HTMLButtonElement | undefined} current
   */
  #point(current) {
    const previous = this.#list.querySelector("[aria-current]");
    if (previous === current) return;
    previous?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    const { clientWidth, clientHeight } = this.#list;
    this.#list.scrollTo((current?.offsetLeft ?? 0) - clientWidth / 2, (current?.offsetTop ?? 0) - clientHeight / 2);
  }
}

/**
 * @param {Turn} turn
 * @param {() => void} visit
 */
function moveItem({ move }, visit) {
  const button = html("button", { type: "button", tabindex: "-1" }, move ?? "unseen");
  button.onclick = visit;
  return html("li", {}, button);
}

/**
 * @param {string} label
 * @param {string} path
 */
function iconButton(label, path) {
  const icon = drawing("0 0 24 24", `<path d="${path}"/>`);
  return html("button", { type: "button", part: "button", "aria-label": label, title: label }, icon);
}
