/** @import { Move, Route, State, Turn } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
import { labelText } from "../names.js";

/** @typedef {{ moves: string[], text: string }} Line */
/** @typedef {Line & { state: State }} Draft */

/** A waiting seat's conditional moves, and the line that it is making. It has no DOM. */
export class Plan {
  /** @type {Line[]} */
  lines = [];
  /**
   * While the viewer plans: the present position, then the one after each move of the line in hand.
   * @type {Draft[]}
   */
  drafts = [];
  /** @type {Route | null} */
  pending = null;

  #controller;
  #changed;
  /** The moves of the match that the lines and drafts follow. */
  #after = "";
  #isKnown = false;

  /**
   * @param {Controller} controller
   * @param {() => void} changed
   */
  constructor(controller, changed) {
    this.#controller = controller;
    this.#changed = changed;
  }

  /** A bot never keeps anyone waiting, and on a shared device there are no secrets to keep. */
  get isPossible() {
    const { game, match, seat, settings } = this.#controller;
    if (game.hiddenInformation || settings.isShared || Object.values(match.seats).some(({ bot }) => bot)) return false;
    return (
      match.status === "active" && match.state.phase === "play" && seat !== null && !match.state.toMove.includes(seat)
    );
  }

  get draft() {
    return this.drafts.at(-1);
  }

  /** Called with each drawing. What is left of the lines after a move is read again. */
  follow() {
    const after = JSON.stringify([this.isPossible, this.#controller.match.history.map(({ move }) => move)]);
    if (after === this.#after) return;
    this.#after = after;
    this.#isKnown &&= this.lines.length === 0;
    this.lines = [];
    this.drafts = [];
    // Opening the plan reads them anew, and says so if that fails.
    if (this.isPossible && !this.#isKnown) this.#exchange("GET").catch(() => {});
  }

  open() {
    return this.#controller.attempt(() => Promise.all([this.#extend([]), this.#exchange("GET")]));
  }

  close() {
    this.drafts = [];
    this.#changed();
  }

  /** @param {Route} route */
  async play(route) {
    this.pending = route;
    await this.#controller.attempt(() => this.#extend([...(this.draft?.moves ?? []), route.move.move]));
    this.pending = null;
    this.#changed();
  }

  undo() {
    this.drafts = this.drafts.slice(0, -1);
    this.#changed();
  }

  /**
   * @param {string} cell
   * @returns {Promise<Move[]>}
   */
  async movesFrom(cell) {
    const variation = await this.#controller.attempt(() => this.#variation(this.draft?.moves ?? [], cell));
    return variation?.state.moves ?? [];
  }

  /** Saves the line in hand, in place of those that it extends or contradicts. */
  save() {
    const moves = this.draft?.moves ?? [];
    // Two lines can stand together only if they part at a move of the opponent's.
    const kept = this.lines.filter((line) => {
      const parting = moves.findIndex((move, i) => move !== line.moves[i]);
      return parting % 2 === 0 && parting < line.moves.length;
    });
    return this.#controller.attempt(async () => {
      await this.#exchange("PUT", [...kept.map((line) => line.moves), moves]);
      this.drafts = this.drafts.slice(0, 1);
    });
  }

  /** @param {Line} unwanted */
  remove(unwanted) {
    const kept = this.lines.filter((line) => line !== unwanted).map(({ moves }) => moves);
    return this.#controller.attempt(() => this.#exchange("PUT", kept));
  }

  /** @param {string[]} moves */
  async #extend(moves) {
    const [after, drafts] = [this.#after, this.drafts];
    const draft = await this.#variation(moves);
    if (after === this.#after && drafts === this.drafts) this.drafts = [...drafts, draft];
  }

  /**
   * @param {"GET" | "PUT"} method
   * @param {string[][]} [wanted]
   */
  async #exchange(method, wanted) {
    const after = this.#after;
    const { session, match } = this.#controller;
    /** @type {{ lines: string[][] }} */
    const { lines } = await session.call(method, "/conditional", wanted && { version: match.version, lines: wanted });
    const named = await Promise.all(
      lines.map((moves) => this.lines.find((line) => String(line.moves) === String(moves)) ?? this.#variation(moves)),
    );
    if (after !== this.#after) return;
    this.lines = named;
    this.#isKnown = true;
    this.#changed();
  }

  /**
   * @param {string[]} moves
   * @returns {Promise<Draft>}
   */
  async #variation(moves, describe = "true") {
    const { session, match } = this.#controller;
    const { ply } = match.state;
    /** @type {{ state: State, history: Turn[] }} */
    const { state, history } = await session.call("POST", `/variation?describe=${describe}`, { ply, moves });
    const labels = history.slice(ply).map(({ label }) => labelText(label ?? ""));
    return { moves, state, text: labels.join(" ") };
  }
}
