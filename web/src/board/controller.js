/** @import { Choices, Game, Match, Move, Route, Seat, Settings, State } from "../types.js" */
/** @import { Session } from "./session.js" */
import { ApiError } from "../shared/api.js";
import { otherSeat } from "../shared/seats.js";
import { Army, discardDraft } from "./army.js";
import { kindName, seatName } from "./names.js";
import { Marking } from "./stones/marking.js";
import { Timeline } from "./timeline.js";
import { say, term } from "./words.js";

/** What one viewer is doing with a match: sending a move, arranging an army, looking back. It has no DOM. */
export class Controller {
  /** @type {Settings} */
  settings = { confirms: false, isShared: false };
  /**
   * The move that is on its way to the referee, or waiting for a new token.
   * @type {Route | null}
   */
  sent = null;
  /** @type {Army | null} */
  army = null;
  /** @type {Marking | null} */
  marking = null;
  /**
   * An earlier state, while the viewer looks back.
   * @type {State | null}
   */
  past = null;
  /** @type {Pick<Move, "move" | "steps"> | null} */
  hint = null;
  /** A refusal, or other news of the viewer's last action. */
  notice = "";
  /** @type {"resign" | "abort" | null} */
  confirming = null;

  #changed;
  #wantedPly = 0;
  #isOffering = false;
  /**
   * One object for a whole turn, so that an offer does not knock the piece out of the player's hand.
   * @type {Choices | null}
   */
  #choices = null;

  /**
   * @param {Session} session
   * @param {Game} game
   * @param {Match} match
   * @param {() => void} changed
   */
  constructor(session, game, match, changed) {
    this.session = session;
    this.game = game;
    this.match = match;
    this.#changed = changed;
    this.timeline = new Timeline(game, (ply) => this.session.stateAt(ply));
    this.timeline.advance(match, null);
    this.#startTurn();
    this.#followScoring();
  }

  /** @returns {Seat | null} */
  get seat() {
    return this.match.viewer === "spectator" ? null : this.match.viewer;
  }

  get state() {
    const { past, marking, match } = this;
    // A count on which play went on is no part of the history.
    if (past) return { ...past, scoring: null };
    return marking ? { ...match.state, scoring: marking.shown } : match.state;
  }

  get isOnTurn() {
    return this.match.status === "active" && this.match.state.toMove.some((seat) => seat === this.seat) && !this.sent;
  }

  get isArranging() {
    return this.isOnTurn && this.match.state.phase === "setup";
  }

  /** What may be clicked now. */
  get choices() {
    if (this.past || !this.isOnTurn) return null;
    return this.army ? this.army.choices : this.#choices;
  }

  /** The ply at which the board is first full. A set-up is secret, or says what it is. */
  get firstPly() {
    const opening = this.game.setup ? this.match.history.slice(0, 2) : [];
    return opening.filter(({ move }) => move?.startsWith("setup:") ?? true).length;
  }

  /** The seats that have moved on the board. */
  get movers() {
    return new Set(this.match.history.slice(this.firstPly).map((turn) => turn.seat));
  }

  get mayAbort() {
    return this.match.abortable && this.movers.size < 2;
  }

  /** @param {Match} match a later version */
  update(match) {
    /** @param {Match} version */
    const turnOf = ({ status, history, state }) =>
      JSON.stringify([
        status,
        state.phase,
        history.map(({ move }) => move),
        state.toMove.some((seat) => seat === this.seat),
      ]);
    const { past, match: before } = this;
    const keepsPlace = past && !this.seat && match.state.ply > before.state.ply;
    this.timeline.advance(match, this.sent);
    this.match = match;
    if (turnOf(match) !== turnOf(before)) this.#startTurn();
    this.#followScoring();
    // A question outlasts the opponent's move, unless that move has put its answer out of reach.
    if (this.confirming === "abort" && !this.mayAbort) this.confirming = null;
    // A player is brought back to a new move; a spectator who is looking back is left there.
    if (keepsPlace) {
      this.past = past;
      this.#wantedPly = past.ply;
    }
    const offer = before.offers.find(({ seat }) => seat === this.seat);
    if (offer) this.#noteIfDeclined(offer.type, before);
  }

  /**
   * Goes on under a renewed token, and sends the move that the old one could not.
   * @param {Session} session
   * @param {Match} match
   */
  resume(session, match) {
    this.session = session;
    this.notice = "";
    this.update(match);
    if (this.sent) this.#send(this.sent);
    else if (this.army && !this.army.text) this.suggest();
  }

  /** @param {Route} route a move, or a swap in a set-up */
  play(route) {
    if (this.army) this.arrange((army) => army.swap(route.steps.map(({ cell }) => cell)));
    else this.#send(route);
  }

  /** @param {string} cell */
  async movesFrom(cell) {
    if (this.army?.editor) return this.army.editor.swapsFrom(cell);
    return (await this.attempt(() => this.session.movesFrom(cell))) ?? [];
  }

  /**
   * The rule against a move that is not legal.
   * @param {string[]} cells its origin and its target, or its one point
   */
  async explain(cells) {
    const misfit = this.army?.editor?.misfit(cells[0], cells[1]);
    if (misfit) return say("cannotStand", { piece: kindName(this.game, misfit.piece), cell: misfit.cell });
    const detail = await this.session.refusalOf(cells.join("-"));
    return detail && refusalText(detail);
  }

  /** @param {(army: Army) => void} change */
  arrange(change) {
    this.notice = "";
    if (this.army) change(this.army);
    this.#changed();
  }

  confirmSetup() {
    const move = { move: this.army?.text ?? "", steps: [], otherRoutes: [], choice: null, captured: null };
    return this.#send({ move, steps: [] });
  }

  /** @param {Controller["confirming"]} ending */
  ask(ending) {
    this.confirming = ending;
    this.#changed();
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.#changed();
  }

  /** @param {"draw" | "takeback"} type */
  async offer(type) {
    if (this.#isOffering) return;
    const before = this.match;
    this.#isOffering = true;
    const isMade = await this.write("/offers", { type, version: before.version });
    this.#isOffering = false;
    // A bot answers in the same write.
    if (isMade) this.#noteIfDeclined(type, before);
    this.#changed();
  }

  /**
   * @param {string} action
   * @param {object} [body]
   * @returns {Promise<true | undefined>} whether it was done
   */
  write(action, body) {
    this.confirming = null;
    return this.attempt(() => this.session.write(action, body).then(() => true));
  }

  /** Asks for a hint, or for another set-up. */
  suggest() {
    return this.attempt(async () => {
      const { choices } = this;
      const text = await this.session.hint();
      // The player may have gone on without it.
      if (!text || !this.isOnTurn || choices !== this.choices) return;
      if (this.army) return this.army.use(text);
      const steps = (await this.#movesLike(text)).find(({ move }) => move === text)?.steps ?? [];
      if (choices === this.choices) this.hint = { move: text, steps };
    });
  }

  /** @param {number} plies how far to step: negative is back */
  step(plies) {
    return this.visit(this.#wantedPly + plies);
  }

  /** @param {number} wanted */
  visit(wanted) {
    const present = this.match.state.ply;
    const ply = Math.min(present, Math.max(this.firstPly, wanted));
    this.#wantedPly = ply;
    return this.attempt(async () => {
      const state = ply < present ? await this.timeline.stateAt(ply) : null;
      if (ply !== this.#wantedPly) return;
      this.past = state;
      this.#recallBoardBefore();
    });
  }

  /**
   * Turns a refusal into a notice.
   * @template T
   * @param {() => Promise<T>} action
   * @returns {Promise<T | undefined>} nothing if it failed
   */
  async attempt(action) {
    this.tell("");
    try {
      return await action();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof ApiError)) throw error;
      if ([401, 404, 409].includes(error.status)) await this.session.refresh();
      this.notice = error.code === "stale-version" ? say("stale") : refusalText(error.message);
    } finally {
      this.#changed();
    }
  }

  /** @param {Route} route */
  async #send(route) {
    const { session } = this;
    const { version } = this.match;
    this.sent = route;
    this.hint = null;
    await this.write("/moves", { move: route.move.move, version });
    if (this.sent !== route || !session.isUsable) return;
    // An offer or a gift of time crossed the move, and left the position as it was.
    if (this.match.version > version) await this.#send(route);
    else this.sent = null;
    this.#changed();
  }

  /**
   * Described moves, among which is the one with this text.
   * @param {string} text
   */
  async #movesLike(text) {
    const { moves, origins = [] } = this.match.state;
    if (moves) return moves;
    const cells = origins.filter((cell) => text.startsWith(cell));
    return (await Promise.all(cells.map((cell) => this.session.movesFrom(cell)))).flat();
  }

  #startTurn() {
    const { state } = this.match;
    this.sent = this.past = this.hint = null;
    this.notice = "";
    this.#wantedPly = state.ply;
    this.#choices = { moves: state.moves, origins: state.origins };
    if (this.isArranging && this.seat) {
      this.army ??= new Army(this.game, this.match, this.seat);
      if (!this.army.text) this.suggest();
    } else {
      if (this.game.setup && this.seat) discardDraft(this.match, this.seat);
      this.army = null;
      this.#recallBoardBefore();
    }
  }

  #followScoring() {
    const { phase, scoring } = this.match.state;
    if (this.marking && phase === "play") this.notice = say("resumed");
    if (phase !== "scoring" || !scoring) this.marking = null;
    else if (this.marking) this.marking.follow(scoring);
    else this.marking = new Marking(this, scoring);
  }

  /** What a move did shows against the board before it. An attack needs none, as the referee reports it. */
  async #recallBoardBefore() {
    const ply = this.state.ply - 1;
    if (ply < 0 || this.game.setup || this.timeline.knows(ply)) return;
    // The report is an extra, and the next read of the match says if something is wrong.
    await this.timeline.stateAt(ply).then(this.#changed, () => {});
  }

  /**
   * An offer that is gone without effect was declined, in words or by a move, unless the viewer's own move ended it.
   * @param {"draw" | "takeback"} type
   * @param {Match} before
   */
  #noteIfDeclined(type, before) {
    const { status, offers, state, history } = this.match;
    const hasMovedSince = history[before.state.ply]?.seat === this.seat && state.ply === before.state.ply + 1;
    const isSettled = status !== "active" || state.ply < before.state.ply;
    if (!this.seat || isSettled || hasMovedSince || offers.some(({ seat }) => seat === this.seat)) return;
    this.notice = say(`declined.${type}`, { seat: seatName(this.game, otherSeat(this.seat)) });
  }
}

/** @param {string} detail the server's words, which are a clause or a sentence */
function refusalText(detail) {
  return say("refused", { detail: term(detail) });
}
