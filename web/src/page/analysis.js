/** @import { Game } from "../types.js" */
import { Api } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { boardElement, card, embedCode, loadBoard, onBoard } from "./board.js";
import { callLog, ownCredential } from "./calls.js";
import { obtainCredential, renewCredentialOf } from "./credential.js";
import { rulesOf } from "./rules.js";
import { matchAt } from "./saved-matches.js";
import { API_BASE, gameById } from "./service.js";
import { snippet } from "./snippet.js";

/**
 * The analysis board, beside the calls that it makes.
 * @param {URLSearchParams} place `analysis`, a game's id, and perhaps `of`, a finished match, or `options`, as JSON
 */
export async function analysisPage(place) {
  const [game, token] = await Promise.all([gameById(place.get("analysis") ?? ""), obtainCredential(), loadBoard()]);
  // The tab keeps the tree, so that a reload loses no variation.
  const record =
    history.state?.record ??
    (await recordOf(game, place.get("of"), token)) ??
    (await emptyRecord(game, place.get("options"), token));
  const board = boardElement({ game: game.id, token, ...(record && { record }) });
  const log = callLog(`analysis of ${game.id}`);
  renewCredentialOf(board);
  onBoard(board, "request", (call) => log.add(call, ownCredential(board.getAttribute("token") ?? "")));
  onBoard(board, "record", (changed) => history.replaceState({ record: changed.record }, ""));
  document.title = `${game.name} analysis · Turnwise`;
  const embedding = snippet(embedCode({ game: game.id, token: "PLAYER_TOKEN" }), "HTML");
  return html(
    "div",
    { class: "match analysis" },
    html(
      "div",
      { class: "heading" },
      html("h1", {}, `${game.name} analysis`),
      html("a", { href: `#${new URLSearchParams({ game: game.id })}`, class: "button" }, "New match"),
    ),
    html("div", { class: "stage" }, board),
    html(
      "div",
      { class: "aside" },
      card("Rules", rulesOf(game)),
      card("Put this board on your site", embedding),
      card("HTTP calls", log.node),
    ),
  );
}

/**
 * @param {Game} game
 * @param {string | null} match
 * @param {string} credential
 * @returns {Promise<string | undefined>}
 */
async function recordOf(game, match, credential) {
  if (!match) return undefined;
  const { token = credential } = matchAt(new URLSearchParams({ match }));
  const path = `/matches/${encodeURIComponent(match)}/sgf?format=${game.recordFormat ?? "sgf"}`;
  return (await new Api(API_BASE).send("GET", path, { token, isText: true })).answer;
}

/**
 * The element takes its options from its record.
 * @param {Game} game
 * @param {string | null} options
 * @param {string} token
 * @returns {Promise<string | undefined>}
 */
async function emptyRecord(game, options, token) {
  if (!options) return undefined;
  const path = `/games/${encodeURIComponent(game.id)}/state?format=${game.recordFormat}`;
  return (await new Api(API_BASE).send("POST", path, { token, body: { options: JSON.parse(options) } })).answer.sgf;
}
