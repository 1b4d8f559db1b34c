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
 * How an option's values read, where they are not plain.
 * @type {Record<string, (value: Value) => string>}
 */
const VALUE_TEXTS = {
  size: (lines) => `${lines} × ${lines}`,
  handicap: (stones) => (stones ? `${stones} stones` : "None"),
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
      const changed = fields.filter(({ value }) => value() !== undefined);
      return changed.length
        ? Object.fromEntries(changed.map(({ option, value }) => [option.name, value()]))
        : undefined;
    },
  };
}

/**
 * @param {GameOption} option
 * @returns {{ node: HTMLElement, value: () => Value | undefined }} no value until the visitor sets one
 */
function fieldFor({ name, type, default: usual, min, max, values }) {
  const label = LABELS[name] ?? titled(name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
  /** @param {Value} value */
  const ifUnusual = (value) => (value === usual ? undefined : value);
  if (type === "boolean") {
    const box = html("input", { type: "checkbox" });
    box.checked = usual === true;
    return { node: html("label", { class: "check" }, box, label), value: () => ifUnusual(box.checked) };
  }
  if (values) {
    const text = VALUE_TEXTS[name] ?? ((/** @type {Value} */ value) => titled(String(value)));
    const select = html("select", {}, ...values.map((value) => new Option(text(value))));
    select.selectedIndex = values.indexOf(usual);
    return { node: html("label", {}, label, select), value: () => ifUnusual(values[select.selectedIndex]) };
  }
  // What is usual may follow other options, as komi does the handicap, so that is left to the server.
  const input = html("input", { type: "number", min: String(min), max: String(max) });
  Object.assign(input, type === "integer" ? { placeholder: usual } : { placeholder: "Usual", step: 0.5 });
  return { node: html("label", {}, label, input), value: () => (input.value ? input.valueAsNumber : undefined) };
}
