/** @import { Call } from "../types.js" */
import { html } from "../shared/dom.js";
import { snippet } from "./snippet.js";

const CALLS_KEPT = 40;

/** The HTTP calls made for one match, newest first, as curl commands. */
class CallLog {
  node = html("ol", { class: "calls" });

  /** @param {string} match */
  constructor(match) {
    this.match = match;
  }

  /**
   * @param {Call} call
   * @param {string | null} seatToken null if the call bore the visitor's own credential, which is never shown
   */
  add(call, seatToken) {
    if (call.status === 304) return;
    const { pathname, search } = new URL(call.url);
    const path = pathname.slice(pathname.indexOf("/v1/")).replace(this.match, "{match}") + search;
    const summary = html(
      "summary",
      {},
      html("b", { class: `method ${call.method}` }, call.method),
      html("code", {}, path),
      html("small", {}, `${call.status || "no answer"} · ${call.ms} ms`),
    );
    const details = html("details", {}, summary, snippet(curlCommand(call, seatToken), "command"));
    if (call.answer) details.append(answerOf(call));
    // The latest write is the one worth reading.
    if (call.method === "POST") {
      this.node.querySelector("details[data-latest]")?.removeAttribute("open");
      details.open = true;
      details.dataset.latest = "";
    }
    this.node.prepend(html("li", {}, details));
    this.node.children[CALLS_KEPT]?.remove();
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
 * @param {string | null} seatToken
 */
function curlCommand({ method, url, body, authorized }, seatToken) {
  const lines = [`curl ${method === "GET" ? "" : `-X ${method} `}${shellQuoted(url)}`];
  const header = seatToken
    ? shellQuoted(`Authorization: Bearer ${seatToken}`)
    : '"Authorization: Bearer $TURNWISE_KEY"';
  if (authorized) lines.push(`-H ${header}`);
  if (body) lines.push(`-d ${shellQuoted(JSON.stringify(body))}`);
  return lines.join(" \\\n  ");
}

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * An answer can be long, so it is laid out only when asked for.
 * @param {Call} call
 */
function answerOf({ answer }) {
  const details = html("details", { class: "answer" }, html("summary", {}, "Answer"));
  const layOut = () => details.append(snippet(JSON.stringify(answer, null, 2), "answer"));
  details.addEventListener("toggle", layOut, { once: true });
  return details;
}
