/** @import { Call, Match } from "../types.js" */
import { html } from "../shared/dom.js";
import { callLog } from "./calls.js";
import { obtainCredential, replaceCredential } from "./credential.js";
import { rulesOf } from "./rules.js";
import { API_BASE, gameById } from "./service.js";
import { shareDevice } from "./shared-device.js";
import { snippet } from "./snippet.js";

/**
 * A match on the same element that any site embeds, beside the calls that it makes.
 * @param {URLSearchParams} place `match` and `token`; the other seat's token is `friend` to send or `device` to use here
 */
export async function matchPage(place) {
  await import(`${API_BASE}/v1/embed.js`);
  const id = place.get("match") ?? "";
  const seatToken = place.get("token");
  const board = document.createElement("turnwise-board");
  board.setAttribute("api", API_BASE);
  board.setAttribute("match", id);
  board.setAttribute("token", seatToken ?? (await obtainCredential()));

  const log = callLog(id);
  const title = html("h1", {}, "Match");
  const again = html("a", { href: "#", class: "button" }, "New match");
  const rules = html("details", { class: "card" }, html("summary", {}, "Rules"));
  const stage = html("div", { class: "stage" }, board);
  board.addEventListener("turnwise-request", (event) => {
    log.add(/** @type {CustomEvent<Call>} */ (event).detail, seatToken && board.getAttribute("token"));
  });
  /** @param {Event} event */
  const introduce = async (event) => {
    const game = await gameById(/** @type {CustomEvent<Match>} */ (event).detail.game);
    title.textContent = game.name;
    document.title = `${game.name} · Turnwise`;
    again.href = `#${new URLSearchParams({ game: game.id })}`;
    rules.append(rulesOf(game));
  };
  board.addEventListener("turnwise-update", introduce, { once: true });
  board.addEventListener("turnwise-error", async (event) => {
    const { message } = /** @type {CustomEvent<{ message: string }>} */ (event).detail;
    const token = !seatToken && (await replaceCredential(message));
    if (token) board.setAttribute("token", token);
  });

  const secondToken = place.get("device");
  if (seatToken && secondToken) stage.append(shareDevice(board, [seatToken, secondToken]));
  const friendToken = place.get("friend");
  return html(
    "div",
    { class: "match" },
    html("div", { class: "heading" }, title, again),
    friendToken ? invitation(id, friendToken) : "",
    stage,
    html(
      "div",
      { class: "aside" },
      rules,
      html("details", { class: "card" }, html("summary", {}, "Put this board on your site"), embedCode(id, seatToken)),
      html("details", { class: "card", open: "" }, html("summary", {}, "HTTP calls"), log.node),
    ),
  );
}

/**
 * @param {string} match
 * @param {string} token
 */
function invitation(match, token) {
  const link = `${API_BASE}/#${new URLSearchParams({ match, token })}`;
  const words = html(
    "p",
    {},
    html("strong", {}, "Send this link to your friend."),
    " Whoever has it plays the other side.",
  );
  return html("section", { class: "card invitation", "aria-label": "Invitation" }, words, snippet(link, "link"));
}

/**
 * @param {string} match
 * @param {string | null} token
 */
function embedCode(match, token) {
  const script = html("script", { type: "module", src: `${API_BASE}/v1/embed.js` });
  const board = document.createElement("turnwise-board");
  board.setAttribute("api", API_BASE);
  board.setAttribute("match", match);
  board.setAttribute("token", token ?? "TOKEN");
  return snippet(`${script.outerHTML}\n${board.outerHTML}`, "HTML");
}
