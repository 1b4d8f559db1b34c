/** @import { Game, Match } from "../types.js" */
/** @import { SavedMatch } from "./saved-matches.js" */
import { Api, ApiError } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { credentialAtHand } from "./credential.js";
import { addressOf, forgetMatch, savedMatches } from "./saved-matches.js";
import { API_BASE } from "./service.js";

/**
 * The way back to the matches that were played in this browser.
 * @param {Game[]} games
 */
export function yourMatches(games) {
  const items = savedMatches()
    .filter((saved, i, all) => all.findIndex(({ id }) => id === saved.id) === i)
    .flatMap((saved) => games.filter(({ id }) => id === saved.game).map((game) => matchItem(saved, game)));
  return html("section", { class: "yours", "aria-label": "Your matches" }, html("ul", {}, ...items));
}

/**
 * @param {SavedMatch} saved
 * @param {Game} game
 */
function matchItem(saved, game) {
  const standing = html("small", {}, "…");
  const link = html("a", { href: addressOf(saved) }, html("strong", {}, game.name), " ", standing);
  const forget = html("button", { type: "button", "aria-label": `Forget this match of ${game.name}` }, "×");
  const item = html("li", { class: "card" }, link, forget);
  // The token is the only way into a seat, so a live match is not forgotten.
  forget.hidden = true;
  forget.onclick = () => {
    forgetMatch(saved.id);
    item.remove();
  };
  read(saved).then(
    (match) => {
      standing.textContent = standingOf(match, game, Boolean(saved.device));
      item.classList.toggle("due", standing.textContent.startsWith("Your move"));
      forget.hidden = match.status === "active";
    },
    (error) => {
      const isGone = error instanceof ApiError && !error.isTransient;
      standing.textContent = isGone && saved.token ? "No longer on this server" : "Open to see how it stands";
      forget.hidden = !isGone;
    },
  );
  return item;
}

/**
 * @param {SavedMatch} saved
 * @returns {Promise<Match>}
 */
async function read({ id, token }) {
  const options = { token: token ?? (await credentialAtHand()) };
  return (await new Api(API_BASE).send("GET", `/matches/${encodeURIComponent(id)}`, options)).answer;
}

/**
 * @param {Match} match
 * @param {Game} game
 * @param {boolean} isShared
 */
function standingOf({ status, state, viewer, seats }, game, isShared) {
  const winner = state.result?.winner;
  const noWinner = status === "aborted" ? "Aborted" : "Drawn";
  if (isShared || viewer === "spectator") {
    if (status === "active") return `${game.seats[state.toMove[0]]} to move · both sides`;
    return `${winner ? `${game.seats[winner]} won` : noWinner} · both sides`;
  }
  const { name, bot } = seats[otherSeat(viewer)];
  const opponent = name ?? (bot ? "the bot" : "a friend");
  if (status === "active") return `${state.toMove.includes(viewer) ? "Your" : "Their"} move · ${opponent}`;
  return `${winner ? `You ${winner === viewer ? "won" : "lost"}` : noWinner} · ${opponent}`;
}
