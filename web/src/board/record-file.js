import { html } from "../shared/dom.js";
import { say } from "./words.js";

/**
 * Saves a record among the viewer's downloads.
 * @param {string} text
 * @param {string} name
 */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  // Some browsers read the address only once their dialog is answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Puts a record on the clipboard. Safari allows that only during the click, so the text is handed over as a promise.
 * @param {Promise<string>} text
 * @returns {Promise<string>} how it went, in words
 */
export async function copy(text) {
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return say("copied");
  } catch {
    await blob;
    return say("notCopied");
  }
}
