import { html } from "../shared/dom.js";
import { onBoard } from "./board.js";
import { API_BASE } from "./service.js";

/** The site key or player token. It is kept in memory alone. */
let credential = "";

/** The credential that was entered, else a local server's key. Empty if there is neither. */
export async function credentialAtHand() {
  credential ||= await localKey();
  return credential;
}

/** The credential at hand, else what the visitor enters. Empty if they will not. */
export async function obtainCredential() {
  return (await credentialAtHand()) || replaceCredential("");
}

/**
 * Asks for another credential when the one on a board is refused.
 * @param {HTMLElement} board
 */
export function renewCredentialOf(board) {
  onBoard(board, "error", async ({ message }) => {
    const token = !document.querySelector("dialog") && (await replaceCredential(message));
    if (token) board.setAttribute("token", token);
  });
}

/** @param {string} refusal why the last one did not do */
export async function replaceCredential(refusal) {
  credential = await askForCredential(refusal);
  return credential;
}

/** `./turnwise serve` on loopback gives its key to its own page, and to no other. */
async function localKey() {
  if (!/^(localhost|127(\.\d+){3}|\[::1])$/.test(location.hostname)) return "";
  // Under the page's own referrer policy some browsers would send a null Origin.
  const request = { method: "POST", referrerPolicy: /** @type {const} */ ("same-origin") };
  const response = await fetch(`${API_BASE}/local/key`, request).catch(() => null);
  return response?.ok ? String((await response.json()).key) : "";
}

/**
 * @param {string} refusal
 * @returns {Promise<string>}
 */
function askForCredential(refusal) {
  const field = html("input", { type: "password", required: "", autocomplete: "off" });
  const cancel = html("button", { type: "button" }, "Cancel");
  const form = html(
    "form",
    {},
    html("h2", { id: "credential-title" }, "This server needs a credential"),
    html("p", {}, "A player token plays the bot; a site key can do everything. This tab forgets it when you leave."),
    html("label", {}, "Site key or player token", field),
    html("p", { class: "problem", role: "alert" }, refusal),
    html("div", { class: "buttons" }, cancel, html("button", { class: "primary" }, "Continue")),
  );
  const dialog = html("dialog", { "aria-labelledby": "credential-title" }, form);
  cancel.onclick = () => dialog.close();
  form.onsubmit = (submit) => {
    submit.preventDefault();
    dialog.close(field.value.trim().replace(/^Bearer\s+/i, ""));
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
