/** @import { Action } from "../types.js" */
import { drawing, html } from "../shared/dom.js";

/** A row of buttons. Those that stay from one drawing to the next are kept, and the keyboard's focus with them. */
export class Buttons {
  node = html("div", { class: "actions", part: "actions" });
  #fallback;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  /** @param {HTMLElement} fallback takes the focus from a button that goes */
  constructor(fallback) {
    this.#fallback = fallback;
  }

  /** @param {Action[]} actions */
  draw(actions) {
    const hadFocus = this.node.matches(":focus-within");
    const labels = actions.map(({ label }) => label);
    for (const [label, button] of this.#buttons) {
      if (!labels.includes(label) && this.#buttons.delete(label)) button.remove();
    }
    actions.forEach(({ label, primary, isDisabled, run }, i) => {
      const button = this.#buttons.get(label) ?? html("button", { type: "button", part: "button" }, label);
      this.#buttons.set(label, button);
      if (this.node.children[i] !== button) this.node.insertBefore(button, this.node.children[i] ?? null);
      button.classList.toggle("primary", Boolean(primary));
      button.setAttribute("aria-disabled", String(Boolean(isDisabled)));
      // The second click of a double click would repeat the action, or hit the button that has taken its place.
      button.onclick = ({ detail }) => detail > 1 || isDisabled || run();
    });
    if (hadFocus && !this.node.matches(":focus-within")) this.#fallback.focus({ preventScroll: true });
  }
}

/**
 * @param {string} label
 * @param {string} path the icon, as strokes in a square of 24
 * @param {() => void} run
 */
export function iconButton(label, path, run) {
  const button = html("button", { type: "button", part: "button", "aria-label": label, title: label }, icon(path));
  button.onclick = run;
  return button;
}

/** @param {string} path strokes in a square of 24 */
export function icon(path) {
  const svg = drawing("0 0 24 24", `<path d="${path}"/>`);
  svg.classList.add("icon");
  return svg;
}
