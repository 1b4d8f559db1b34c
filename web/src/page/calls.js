/** @import { Call } from "../types.js" */
import { html } from "../shared/dom.js";
import { snippet } from "./snippet.js";

const CALLS_KEPT = 40;
const KEY_VARIABLE = "$TURNWISE_SITE_KEY";

/**
 * How a command shows a credential.
 * @typedef {object} Bearer
 * @property {string} shown a token, or a shell variable that stands for it
 * @property {string} [copied] what Copy puts in the variable's place
 * @property {string} [note] explains the variable
 */

/** @type {Bearer} */
export const UNSHOWN_SEAT_TOKEN = {
  shown: "$SEAT_TOKEN",
  note: "$SEAT_TOKEN is the seat’s token, which a shared device does not show.",
};

/** @type {Bearer} */
export const UNSHOWN_KEY = { shown: KEY_VARIABLE, note: `Set ${KEY_VARIABLE} to your site key.` };

/**
 * The visitor's own credential is never on the screen.
 * @param {string} credential
 * @returns {Bearer}
 */
export function ownCredential(credential) {
  const note = `${KEY_VARIABLE} is your site key or player token. Copy puts it in, so keep the copy to yourself.`;
  return { shown: KEY_VARIABLE, copied: credential, note };
}

/** The HTTP calls made for one match, newest first, as curl commands. */
class CallLog {
  node = html("ol", { class: "calls" });

  /** @param {string} match */
  constructor(match) {
    this.match = match;
  }

  /**
   * @param {Call} call
   * @param {Bearer} bearer
   */
  add(call, { shown, copied = shown, note }) {
    if (call.status === 304) return;
    const { pathname, search } = new URL(call.url);
    const path =
      pathname.slice(pathname.indexOf("/v1/")).replace(`/matches/${this.match}`, "/matches/{match}") + search;
    const summary = html(
      "summary",
      {},
      html("b", { class: `method ${call.method}` }, call.method),
      html("code", {}, path),
      html("small", {}, `${call.status || "no answer"} · ${call.ms} ms`),
    );
    const command = snippet(curlCommand(call, shown), "command", curlCommand(call, copied));
    const details = html("details", {}, summary, command);
    if (note && call.authorized) details.append(html("p", {}, html("small", {}, note)));
    if (call.answer) details.append(answerOf(call));
    // The latest write is the one worth reading.
    if (call.method !== "GET") {
      this.node.querySelector("details[data-latest]")?.removeAttribute("open");
      details.open = true;
      details.dataset.latest = "";
    }
    this.node.prepend(html("li", {}, details));
    this.node.children[CALLS_KEPT]?.remove();
  }

  clear() {
    this.node.replaceChildren();
  }
}

let currentLog = new CallLog("");

/** @param {string} match */
export function callLog(match) {
  if (currentLog.match !== match) currentLog = new CallLog(match);
  return currentLog;
}

/**
 * @param {Call} call
 * @param {string} credential
 */
function curlCommand({ method, url, body, authorized }, credential) {
  const lines = [`curl ${method === "GET" ? "" : `-X ${method} `}${shellQuoted(url)}`];
  const header = `Authorization: Bearer ${credential}`;
  if (authorized) lines.push(`-H ${/^\$[A-Z_]+$/.test(credential) ? `"${header}"` : shellQuoted(header)}`);
  if (body instanceof File) lines.push(`-H 'Content-Type: ${body.type}' --data-binary ${shellQuoted(`@${body.name}`)}`);
  else if (body) lines.push(`-d ${shellQuoted(JSON.stringify(body))}`);
  return lines.join(" \\\n  ");
}

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * An answer can be long, so it is laid out only when asked for. It is shown without the seats' tokens.
 * @param {Call} call
 */
function answerOf({ answer }) {
  const details = html("details", { class: "answer" }, html("summary", {}, "Answer"));
  const text = () =>
    JSON.stringify(answer, (key, value) => (key === "tokens" ? { first: "…", second: "…" } : value), 2);
  details.addEventListener("toggle", () => details.append(snippet(text(), "answer")), { once: true });
  return details;
}
