import { html } from "../shared/dom.js";

const COPIED_MS = 1500;

/**
 * Text with a button that copies it.
 * @param {string} text
 * @param {string} what names it for a screen reader
 * @param {string} copied the text with what is not to be on the screen
 */
export function snippet(text, what, copied = text) {
  const block = html("pre", { tabindex: "0" }, text);
  const button = html("button", { type: "button", "aria-label": `Copy the ${what}` }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(copied);
      button.textContent = "Copied";
    } catch {
      // Plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(block);
      button.textContent = "Selected";
    }
    setTimeout(() => button.replaceChildren("Copy"), COPIED_MS);
  };
  return html("div", { class: "snippet" }, block, button);
}
