/** @import { Call, Match } from "../types.js" */
/** @import { SavedMatch } from "./saved-matches.js" */
import { Api } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { boardElement, card, embedCode, loadBoard, onBoard } from "./board.js";
import { callLog, ownCredential, UNSHOWN_SEAT_TOKEN } from "./calls.js";
import { credentialAtHand, obtainCredential, renewCredentialOf } from "./credential.js";
import { friendHasCome, invitation, linkTo, nameForm } from "./invitation.js";
import { rulesOf } from "./rules.js";
import { goToMatch, keepSeat, matchAt } from "./saved-matches.js";
import { API_BASE, gameById } from "./service.js";
import { SharedDevice } from "./shared-device.js";
import { snippet } from "./snippet.js";

/**
 * A match, beside the calls that its board makes.
 * @param {URLSearchParams} place `match`, and perhaps a `token`, or `watch` for whoever holds no seat
 */
export async function matchPage(place) {
  const saved = matchAt(place);
  await Promise.all([loadBoard(), addWatchToken(saved)]);
  const page = new MatchPage(saved);
  await page.seat();
  return page.node;
}

class MatchPage {
  #saved;
  #log;
  #title = html("h1", {}, "Match");
  #again = html("a", { href: "#", class: "button" }, "New match");
  #analyse = html("a", { class: "button", hidden: "" }, "Analyse");
  #banner = html("div", { class: "notices" });
  #stage = html("div", { class: "stage" });
  #rules = card("Rules");
  #links = html("div", { class: "links" });
  #isIntroduced = false;

  /** @param {SavedMatch} saved */
  constructor(saved) {
    this.#saved = saved;
    this.#log = callLog(saved.id);
    const token = (!saved.device && saved.token) || "TOKEN";
    const embedding = card("Put this board on your site", snippet(embedCode({ match: saved.id, token }), "HTML"));
    const calls = card("HTTP calls", this.#log.node);
    calls.open = true;
    this.node = html(
      "div",
      { class: "match" },
      html("div", { class: "heading" }, this.#title, this.#analyse, this.#again),
      this.#banner,
      this.#stage,
      html("div", { class: "aside" }, this.#rules, card("Links", this.#links), embedding, calls),
    );
    onBoard(this.#stage, "request", (call, { target }) => this.#logCall(call, /** @type {Element} */ (target)));
    onBoard(this.#stage, "update", (match) => this.#follow(match));
    this.#stage.addEventListener("turnwise-update", () => this.#fillLowWindow(), { once: true });
  }

  /** Puts up the board. */
  async seat() {
    const { id, token, device, isHost } = this.#saved;
    if (token && device) {
      const shared = new SharedDevice(this.#stage, this.#saved, [token, device], () => this.#log.clear());
      this.#introduce(await shared.open());
      return;
    }
    const board = boardElement({ match: id, token: token ?? (await obtainCredential()) });
    if (!token) renewCredentialOf(board);
    onBoard(board, "rematch", (next, event) => {
      event.preventDefault();
      goToMatch({ id: next.match, token: next.token ?? undefined, game: this.#saved.game, isHost });
    });
    this.#stage.append(board);
  }

  /**
   * @param {Call} call
   * @param {Element} board
   */
  #logCall(call, board) {
    const { token, device } = this.#saved;
    const bearer = token ? { shown: token } : ownCredential(board.getAttribute("token") ?? "");
    this.#log.add(call, device ? UNSHOWN_SEAT_TOKEN : bearer);
  }

  /** @param {Match} match */
  #follow(match) {
    const saved = this.#saved;
    this.#introduce(match);
    this.#analyse.hidden = match.status !== "finished";
    if (saved.friend && friendHasCome(match)) {
      saved.friend = undefined;
      keepSeat(saved);
      this.#banner.replaceChildren();
      this.#drawLinks();
    }
    if (!saved.isHost && hasActed(match)) this.#banner.querySelector("[aria-label=Welcome]")?.remove();
  }

  /** @param {Match} match */
  async #introduce(match) {
    if (this.#isIntroduced) return;
    this.#isIntroduced = true;
    const saved = this.#saved;
    saved.game = match.game;
    if (match.viewer === "spectator") saved.watch = saved.token;
    else keepSeat(saved);
    if (saved.friend) this.#banner.append(invitation(saved, saved.friend));
    else if (isNamelessGuest(saved, match)) this.#banner.append(nameForm(this.#api(), saved));
    this.#drawLinks();

    const game = await gameById(match.game);
    this.#title.textContent = game.name;
    document.title = `${game.name} · Turnwise`;
    this.#again.href = `#${new URLSearchParams({ game: game.id })}`;
    this.#analyse.href = `#${new URLSearchParams({ analysis: game.id, of: match.id })}`;
    this.#rules.append(rulesOf(game));
  }

  /** On a phone on its side the board needs the whole height. */
  #fillLowWindow() {
    if (matchMedia("(max-height: 30rem)").matches && !this.#banner.hasChildNodes()) this.#stage.scrollIntoView();
  }

  #drawLinks() {
    const saved = this.#saved;
    const own = !saved.device && saved.token !== saved.watch && saved.token;
    const links = [
      { token: saved.watch, name: "link for watching", about: "For watching. It shows no secrets, and cannot move." },
      { token: saved.friend, name: "friend’s link", about: "For your friend. Whoever has it plays the other side." },
      { token: own, name: "link to your seat", about: "For yourself, on another device. Whoever has it plays as you." },
    ].flatMap(({ token, name, about }) =>
      token ? [html("small", {}, about), snippet(linkTo(saved, token), name)] : [],
    );
    this.#links.replaceChildren(...links);
    this.#links.parentElement?.toggleAttribute("hidden", links.length === 0);
  }

  #api() {
    return new Api(API_BASE, (call) => this.#log.add(call, { shown: this.#saved.token ?? "" }));
  }
}

/**
 * Only a site key can get one, so a match may go without.
 * @param {SavedMatch} saved
 */
async function addWatchToken(saved) {
  const token = saved.isHost && saved.token && !saved.watch && (await credentialAtHand());
  if (!token) return;
  const path = `/matches/${encodeURIComponent(saved.id)}/tokens`;
  saved.watch = (await new Api(API_BASE).send("POST", path, { token }).catch(() => null))?.answer.token;
}

/**
 * @param {SavedMatch} saved
 * @param {Match} match
 */
function isNamelessGuest({ isHost, device }, match) {
  if (isHost || device || match.viewer === "spectator" || hasActed(match)) return false;
  const { name, player } = match.seats[match.viewer];
  return !name && !player && !match.seats[otherSeat(match.viewer)].bot;
}

/** @param {Match} match */
function hasActed({ history, viewer, status }) {
  return status !== "active" || history.some(({ seat }) => seat === viewer);
}
