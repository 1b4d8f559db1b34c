/** @import { Game, Match, Seat } from "../types.js" */
/** @import { SavedMatch } from "./saved-matches.js" */
import { Api } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { boardElement, onBoard } from "./board.js";
import { goToMatch } from "./saved-matches.js";
import { API_BASE, gameById } from "./service.js";

/** Long enough to see how one's own attack went. */
const LAST_LOOK_MS = 1500;

/** Its calls are not shown: their answers are a seat's view, and nobody has said who holds the device. */
const api = new Api(API_BASE);

/**
 * Lets two people play on one device. An open game has one board, which gets the token of whoever must act. A hidden
 * game has a board for each seat, and behind the curtain neither is in the page.
 */
export class SharedDevice {
  #stage;
  #saved;
  #tokens;
  #forgetCalls;
  #timer = 0;
  #isRematching = false;

  /**
   * @param {HTMLElement} stage
   * @param {SavedMatch} saved
   * @param {[string, string]} tokens
   * @param {() => void} forgetCalls takes the calls so far, which hold a seat's secrets, off the page
   */
  constructor(stage, saved, tokens, forgetCalls) {
    this.#stage = stage;
    this.#saved = saved;
    this.#tokens = tokens;
    this.#forgetCalls = forgetCalls;
  }

  /** @returns {Promise<Match>} */
  async open() {
    const [own, other] = this.#tokens;
    const { answer: match } = await api.send("GET", this.#path(), { token: own });
    const game = await gameById(match.game);
    const tokens = match.viewer === "first" ? { first: own, second: other } : { first: other, second: own };
    if (game.hiddenInformation) this.#shareInTurn(game, match, tokens);
    else this.#shareOpenly(match, tokens);
    onBoard(this.#stage, "rematch", (_, event) => {
      event.preventDefault();
      this.#rematch(game);
    });
    // Whoever asks for a rematch here speaks for both.
    onBoard(this.#stage, "update", ({ rematch }) => rematch && !rematch.matchId && this.#rematch(game));
    return match;
  }

  /**
   * @param {Match} first
   * @param {Record<Seat, string>} tokens
   */
  #shareOpenly(first, tokens) {
    const board = this.#board(tokens[nextActor(first)]);
    board.setAttribute("orientation", first.viewer);
    onBoard(board, "update", (match) => board.setAttribute("token", tokens[nextActor(match)]));
    this.#stage.append(board);
  }

  /**
   * @param {Game} game
   * @param {Match} first
   * @param {Record<Seat, string>} tokens
   */
  #shareInTurn(game, first, tokens) {
    const boards = { first: this.#board(tokens.first), second: this.#board(tokens.second) };
    /** @param {Seat} seat */
    const handOver = (seat) => this.#drawCurtain(game.seats[seat], boards[seat]);
    onBoard(this.#stage, "update", (match) => {
      const actor = nextActor(match);
      clearTimeout(this.#timer);
      if (actor !== match.viewer) this.#timer = setTimeout(() => handOver(actor), LAST_LOOK_MS);
    });
    if (first.status === "finished") this.#stage.append(boards[nextActor(first)]);
    else handOver(nextActor(first));
  }

  /**
   * @param {string} player
   * @param {HTMLElement} board
   */
  #drawCurtain(player, board) {
    const ready = html("button", { type: "button", class: "primary" }, `Show ${player}’s view`);
    ready.onclick = () => this.#stage.replaceChildren(board);
    const curtain = html("div", { class: "curtain card" }, html("h2", {}, `Pass the device to ${player}`), ready);
    this.#stage.replaceChildren(curtain);
    this.#forgetCalls();
    ready.focus();
  }

  /** @param {Game} game */
  async #rematch(game) {
    const [own, other] = this.#tokens;
    /** @param {string} token */
    const ask = async (token) => (await api.send("POST", `${this.#path()}/rematch`, { token })).answer;
    if (this.#isRematching) return;
    this.#isRematching = true;
    try {
      await ask(own);
      const { matchId, token: device } = await ask(other);
      const { token } = await ask(own);
      goToMatch({ id: matchId, game: game.id, token, device, isHost: this.#saved.isHost });
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.#stage.prepend(html("p", { class: "problem", role: "alert" }, `${message} Reload to try again.`));
    }
  }

  /** @param {string} token */
  #board(token) {
    return boardElement({ match: this.#saved.id, token, "shared-device": "" });
  }

  #path() {
    return `/matches/${encodeURIComponent(this.#saved.id)}`;
  }
}

/**
 * @param {Match} match as a seat sees it
 * @returns {Seat}
 */
function nextActor({ offers, state, status, viewer }) {
  const seat = /** @type {Seat} */ (viewer);
  if (status !== "active") return seat;
  if (offers.length) return otherSeat(offers[0].seat);
  return state.toMove.includes(seat) ? seat : state.toMove[0];
}
