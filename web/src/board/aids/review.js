/** @import { Seat, State, Step, Turn } from "../../types.js" */
/** @import { Controller } from "../controller.js" */

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Judgement */
/** @typedef {{ ply: number, seat: Seat, move: string, score: number, best: string, judgement: Judgement | null }} Verdict */

/** A long match is reviewed in parts, so that each move gets its time and the graph grows as they come. */
const PLIES_A_CALL = 40;
const MS_A_PLY = 75;
const LEAST_MS = 1000;

/** The engine's verdicts on the moves of a finished match. It has no DOM. */
export class Review {
  /** @type {Verdict[]} */
  verdicts = [];
  isRunning = false;

  #controller;
  #changed;
  #nextPly = 0;
  /** @type {Map<number, { label: string, steps: Step[] }>} */
  #betterMoves = new Map();

  /**
   * @param {Controller} controller
   * @param {() => void} changed
   */
  constructor(controller, changed) {
    this.#controller = controller;
    this.#changed = changed;
  }

  get isComplete() {
    return this.#nextPly >= this.#controller.match.state.ply;
  }

  /** Goes on from where it stopped. */
  async run() {
    this.isRunning = true;
    await this.#controller.attempt(async () => {
      while (!this.isComplete) await this.#reviewPart();
    });
    this.isRunning = false;
    this.#changed();
  }

  /** @param {number} ply of the position that the move led to */
  verdictAt(ply) {
    return this.verdicts.find((verdict) => verdict.ply === ply - 1);
  }

  /**
   * The move that should have been played. Its steps and label come a little later.
   * @param {Verdict} verdict
   */
  betterThan({ ply, best }) {
    const known = this.#betterMoves.get(ply);
    if (known) return known;
    const better = { label: best, steps: /** @type {Step[]} */ ([]) };
    /** @param {{ state: State, history: Turn[] }} line */
    const learn = ({ state, history }) => {
      better.label = history.at(-1)?.label ?? best;
      better.steps = state.lastMove?.steps ?? [];
      this.#changed();
    };
    this.#betterMoves.set(ply, better);
    // The move's text says enough if that fails.
    this.#controller.session.call("POST", "/variation?describe=true", { ply, moves: [best] }).then(learn, () => {});
    return better;
  }

  async #reviewPart() {
    const { session, match } = this.#controller;
    const fromPly = this.#nextPly;
    const toPly = Math.min(fromPly + PLIES_A_CALL, match.state.ply);
    const timeMs = Math.max(LEAST_MS, MS_A_PLY * (toPly - fromPly));
    const { moves, nextPly } = await session.call("POST", "/review", { fromPly, toPly, timeMs });
    this.verdicts = [...this.verdicts, ...moves];
    // A move that alone outlasts a call is passed over.
    this.#nextPly = Math.max(nextPly ?? toPly, fromPly + 1);
    this.#changed();
  }
}

/**
 * The first seat's expected result after a move, from 0 to 1.
 * @param {Verdict} verdict
 */
export function firstShare({ seat, score }) {
  return seat === "first" ? score : 1 - score;
}
