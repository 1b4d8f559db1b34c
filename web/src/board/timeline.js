/** @import { Game, Match, Route, Seat, State } from "../types.js" */
import { boardAfter } from "./moves.js";
import { moveReport } from "./reports.js";

/** The positions of a match that this viewer has seen, by ply: for looking back, and for saying what a move did. */
export class Timeline {
  #game;
  #fetch;
  /** @type {Match | undefined} */
  #match;
  /** @type {Map<number, State>} */
  #states = new Map();
  /**
   * The position between the viewer's move and a bot's reply, which the server never sends.
   * @type {State | undefined}
   */
  #between;

  /**
   * @param {Game} game
   * @param {(ply: number) => Promise<State>} fetch
   */
  constructor(game, fetch) {
    this.#game = game;
    this.#fetch = fetch;
  }

  /**
   * @param {Match} match the latest version
   * @param {Route | null} sent the viewer's move on the version before
   */
  advance(match, sent) {
    const before = this.#match;
    const goesOn = before?.status === match.status || !this.#game.hiddenInformation;
    if (!before || !goesOn || before.history.some(({ move }, ply) => move !== match.history[ply]?.move)) {
      this.#states = new Map();
      this.#between = undefined;
    } else if (sent?.move.captured && match.history[before.state.ply]?.move === sent.move.move) {
      const { state } = before;
      this.#between = {
        ...state,
        ply: state.ply + 1,
        board: boardAfter(this.#game, state, sent.steps),
        lastMove: sent.move,
      };
    }
    this.#match = match;
    // Thousands of legal moves are not worth keeping for each ply.
    this.#states.set(match.state.ply, { ...match.state, legalMoves: [], moves: null });
  }

  /** @param {number} ply */
  async stateAt(ply) {
    const states = this.#states;
    const state = states.get(ply) ?? (await this.#fetch(ply));
    states.set(ply, state);
    return state;
  }

  /**
   * Whether the board at a ply is known without asking.
   * @param {number} ply
   */
  knows(ply) {
    return Boolean(this.#known(ply));
  }

  /**
   * What the move that led to a ply did, if the boards on both sides of it are known.
   * @param {number} ply
   * @param {Seat | null} viewer
   */
  report(ply, viewer) {
    const [before, after, turn] = [this.#known(ply - 1), this.#known(ply), this.#match?.history[ply - 1]];
    return before && after && turn ? moveReport(this.#game, turn.seat, before.board, after, viewer) : [];
  }

  /** @param {number} ply */
  #known(ply) {
    return this.#states.get(ply) ?? (this.#between?.ply === ply ? this.#between : undefined);
  }
}
