/** @import { Game } from "../types.js" */
import { html, titled } from "../shared/dom.js";

/** @typedef {boolean | number | string} Value */
/** @typedef {{ name: string, type: string, default: Value, min?: number, max?: number, values?: Value[] }} GameOption */

/** @type {Record<string, string>} */
const LABELS = {
  chess960: "Chess960: shuffle the back rank",
  quietLimit: "Drawn after so many moves without an attack",
  size: "Board size",
};

/**
 * A field for each of a game's options.
 * @param {Game & { options?: GameOption[] }} game
 */
export function optionFields({ options = [] }) {
  const fields = options.map((option) => ({ option, ...fieldFor(option) }));
  return {
    nodes: fields.map(({ node }) => node),
    /** Those that the visitor has changed, if any. */
    chosen() {
      const changed = fields.filter(({ option, value }) => value() !== option.default);
      return changed.length
        ? Object.fromEntries(changed.map(({ option, value }) => [option.name, value()]))
        : undefined;
    },
  };
}

/**
 * @param {GameOption} option
 * @returns {{ node: HTMLElement, value: () => Value }}
 */
function fieldFor({ name, type, default: usual, min, max, values }) {
  const label = LABELS[name] ?? titled(name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
  if (type === "boolean") {
    const box = html("input", { type: "checkbox" });
    box.checked = usual === true;
    return { node: html("label", { class: "check" }, box, label), value: () => box.checked };
  }
  if (values) {
    const select = html("select", {}, ...values.map((value) => new Option(String(value))));
    select.value = String(usual);
    return { node: html("label", {}, label, select), value: () => values[select.selectedIndex] };
  }
  const range = { min: String(min), max: String(max), step: type === "integer" ? "1" : "any" };
  const input = html("input", { type: "number", required: "", value: String(usual), ...range });
  return { node: html("label", {}, label, input), value: () => input.valueAsNumber };
}
