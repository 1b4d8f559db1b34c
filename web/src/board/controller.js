/** @import { Board, Game, Match, Seat, State } from "../types.js" */
/** @import { Option } from "./moves.js" */
/** @import { Session } from "./session.js" */
import { ApiError } from "../shared/api.js";
import { isSetup, preview, stepsOf } from "./moves.js";
import { Picker } from "./picker.js";
import { SetupEditor } from "./setup-editor.js";

/** What one viewer is doing with a match: choosing a move, arranging an army, looking back. It has no DOM. */
export class Controller {
  picker = new Picker();
  /**
   * The move that is on its way to the referee.
   * @type {Option | null}
   */
  sent = null;
  /** @type {SetupEditor | null} */
  editor = null;
  /** The set-up as text, in a game whose artwork does not say how to arrange one. */
  typedSetup = "";
  /**
   * An earlier state, while the viewer looks back.
   * @type {State | null}
   */
  past = null;
  hint = "";
  /** A refusal, or other news of the viewer's last action. */
  notice = "";
  /** @type {"resign" | "abort" | null} */
  confirming = null;

  #changed;
  #wantedPly = 0;
  /** @type {Map<number, State>} */
  #states = new Map();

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
    this.#startTurn();
    if (this.isArranging) this.suggest();
  }

  /** @returns {Seat | null} */
  get seat() {
    return this.match.viewer === "spectator" ? null : this.match.viewer;
  }

  get state() {
    return this.past ?? this.match.state;
  }

  get isOnTurn() {
    return this.match.status === "active" && this.match.state.toMove.some((seat) => seat === this.seat) && !this.sent;
  }

  get isArranging() {
    return this.isOnTurn && this.match.state.phase === "setup";
  }

  /** The ply at which the board is first full. */
  get firstPly() {
    return this.match.history.slice(0, 2).filter((turn) => isSetup(this.game, turn)).length;
  }

  /** The seats that have moved on the board. */
  get movers() {
    return new Set(this.match.history.slice(this.firstPly).map((turn) => turn.seat));
  }

  get mayAbort() {
    return this.movers.size < 2;
  }

  /** @returns {Board} */
  get board() {
    if (this.past || !this.seat) return this.state.board;
    return this.editor?.board() ?? preview(this.game, this.state, this.seat, this.sent?.steps ?? this.picker.path);
  }

  /** @param {Match} match a later version */
  update(match) {
    /** @param {Match} version */
    const turnOf = ({ status, history, state }) =>
      JSON.stringify([status, history, state.toMove.some((seat) => seat === this.seat)]);
    const isSameTurn = turnOf(match) === turnOf(this.match);
    const { past } = this;
    const keepsPlace = past && !this.seat && match.state.ply > this.match.state.ply;
    this.match = match;
    if (!isSameTurn) this.#startTurn();
    // A question outlasts the opponent's move, unless that move has put its answer out of reach.
    if (this.confirming === "abort" && !this.mayAbort) this.confirming = null;
    // A player is brought back to a new move; a spectator who is looking back is left there.
    if (keepsPlace) {
      this.past = past;
      this.#wantedPly = past.ply;
    }
  }

  /** @param {string} cell */
  pick(cell) {
    if (this.past || !this.isOnTurn) return;
    this.notice = "";
    this.confirming = null;
    const option = this.picker.pick(cell);
    if (option && this.editor) {
      this.editor.apply(option);
      this.picker = new Picker(this.editor.swaps());
    } else if (option) {
      this.play(option);
    }
    this.#changed();
  }

  cancel() {
    this.picker.cancel();
    this.ask(null);
  }

  /** @param {Controller["confirming"]} ending */
  ask(ending) {
    this.confirming = ending;
    this.#changed();
  }

  /** @param {Option} option */
  async play(option) {
    this.sent = option;
    this.hint = "";
    this.picker.cancel();
    await this.write("/moves", { move: option.text, version: this.match.version });
    if (this.sent === option) this.sent = null;
    this.#changed();
  }

  confirmSetup() {
    return this.play({ text: this.editor?.text() ?? this.typedSetup, steps: [] });
  }

  /** @param {"draw" | "takeback"} type */
  async offer(type) {
    await this.write("/offers", { type, version: this.match.version });
    const isDeclined = type === "draw" && this.match.status === "active" && this.match.offers.length === 0;
    if (isDeclined) this.notice ||= "The draw was declined.";
    this.#changed();
  }

  /**
   * @param {string} action
   * @param {object} [body]
   */
  write(action, body) {
    this.confirming = null;
    return this.#attempt(() => this.session.write(action, body));
  }

  /** Asks for a hint, or for another set-up. */
  suggest() {
    return this.#attempt(async () => {
      const picker = this.picker;
      const move = await this.session.hint();
      // The player may have gone on without it.
      if (!move || !this.seat || !this.isOnTurn || picker !== this.picker) return;
      if (!this.isArranging) {
        this.hint = move;
      } else if (this.game.artwork.setup) {
        this.editor = new SetupEditor(this.game.artwork.setup, this.seat, move);
        this.picker = new Picker(this.editor.swaps());
      } else {
        this.typedSetup = move;
      }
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
    const states = this.#states;
    this.#wantedPly = ply;
    this.picker.cancel();
    return this.#attempt(async () => {
      if (ply < present && !states.has(ply)) states.set(ply, await this.session.stateAt(ply));
      if (ply === this.#wantedPly && states === this.#states) this.past = states.get(ply) ?? null;
    });
  }

  #startTurn() {
    const { legalMoves, ply } = this.match.state;
    this.sent = this.editor = this.past = null;
    this.hint = this.notice = "";
    this.#wantedPly = ply;
    this.#states = new Map();
    const moves = this.isOnTurn ? legalMoves : [];
    this.picker = new Picker(moves.map((text) => ({ text, steps: stepsOf(this.game, text) })));
  }

  /**
   * Turns a refusal into a notice.
   * @param {() => Promise<void>} action
   */
  async #attempt(action) {
    this.notice = "";
    this.#changed();
    try {
      await action();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof ApiError)) throw error;
      if ([401, 404, 409].includes(error.status)) await this.session.refresh();
      this.notice = error.code === "stale-version" ? "The match had moved on. Here is how it stands." : error.message;
    }
    this.#changed();
  }
}
