import { html } from "../shared/dom.js";
import { API_BASE } from "./service.js";

/** The page plays on the same element that any site embeds. */
export function loadBoard() {
  return import(`${API_BASE}/v1/embed.js`);
}

/** @param {Record<string, string>} attributes */
export function boardElement(attributes) {
  const board = document.createElement("turnwise-board");
  for (const [name, value] of Object.entries({ api: API_BASE, ...attributes })) board.setAttribute(name, value);
  return board;
}

/** @param {Record<string, string>} attributes */
export function embedCode(attributes) {
  const script = html("script", { type: "module", src: `${API_BASE}/v1/embed.js` });
  return `${script.outerHTML}\n${boardElement(attributes).outerHTML}`;
}

/**
 * Listens to the boards inside a node.
 * @param {HTMLElement} node
 * @param {string} type
 * @param {(detail: any, event: Event) => void} listener
 */
export function onBoard(node, type, listener) {
  node.addEventListener(`turnwise-${type}`, (event) => listener(/** @type {CustomEvent} */ (event).detail, event));
}

/**
 * A card beside the board, which opens.
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function card(title, ...content) {
  return html("details", { class: "card" }, html("summary", {}, title), ...content);
}
