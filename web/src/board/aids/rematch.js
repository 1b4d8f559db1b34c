/** @import { Action } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
import { action } from "../actions.js";
import { seatName } from "../names.js";
import { say } from "../words.js";

const QUICKEST_POLL_MS = 1000;
/** After so long without a change, nobody is waiting at the board. */
const PATIENCE_MS = 10 * 60_000;

/** Asks for a rematch, hears the other seat ask or agree, and goes to it. It has no DOM. */
export class Rematch {
  #controller;
  #go;
  /** Whether the viewer has asked on this board, and so is taken to the new match unasked. */
  #isWaiting = false;
  #timer = 0;

  /**
   * @param {Controller} controller
   * @param {(next: { match: string, token: string | null }) => void} go
   */
  constructor(controller, go) {
    this.#controller = controller;
    this.#go = go;
  }

  get #isPossible() {
    return this.#controller.match.status === "finished" && Boolean(this.#controller.seat);
  }

  get text() {
    const { game, match, seat } = this.#controller;
    if (!seat || !match.rematch || match.rematch.matchId) return "";
    const { askedBy } = match.rematch;
    return askedBy === seat ? say("rematchAsked") : say("rematchOffered", { seat: seatName(game, askedBy) });
  }

  /** @returns {Action[]} */
  actions() {
    const { match, seat } = this.#controller;
    const { rematch } = match;
    if (!this.#isPossible || (rematch?.askedBy === seat && !rematch.matchId)) return [];
    const word = rematch?.matchId ? "goToRematch" : rematch ? "acceptRematch" : "rematch";
    return [action(word, () => this.#ask(), Boolean(rematch))];
  }

  /** Called with each drawing. A session stops watching a match that has ended, so this polls, ever more slowly. */
  follow() {
    const { match, session, seat, settings } = this.#controller;
    if (!this.#isPossible) return;
    if (match.rematch && !match.rematch.matchId) this.#isWaiting = match.rematch.askedBy === seat;
    if (match.rematch?.matchId && this.#isWaiting) {
      this.#isWaiting = false;
      queueMicrotask(() => this.#ask());
    }
    const idleMs = session.now() - Date.parse(match.updatedAt);
    const isAlone = settings.isShared || Object.values(match.seats).some(({ bot }) => bot);
    const isSettled = match.rematch?.matchId || (idleMs > PATIENCE_MS && !this.#isWaiting);
    if (this.#timer || isAlone || isSettled || !session.isUsable) return;
    const poll = async () => {
      if (!document.hidden) await this.#controller.session.refresh();
      this.#timer = 0;
      this.follow();
    };
    this.#timer = setTimeout(poll, Math.max(QUICKEST_POLL_MS, Math.min(idleMs, PATIENCE_MS) / 20));
  }

  #ask() {
    return this.#controller.attempt(async () => {
      const { session } = this.#controller;
      const { matchId, token } = await session.call("POST", "/rematch");
      this.#isWaiting = !matchId;
      if (matchId) this.#go({ match: matchId, token });
      else await session.refresh();
    });
  }
}
