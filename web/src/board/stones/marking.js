/** @import { Match, Scoring } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
import { say } from "../words.js";
import { difference, withChainToggled } from "./points.js";

/** An acceptance this soon after the opponent's change was meant for the count before it. */
const LOOK_MS = 2000;

/** One viewer's part in the scoring phase. What they mark stays with them until they propose it. It has no DOM. */
export class Marking {
  /**
   * The stones on which the set that came last differs from the one that the viewer had before them.
   * @type {string[]}
   */
  disputed = [];

  #controller;
  #disputedAt = 0;
  /** @type {Scoring} */
  #proposed;

  /**
   * @param {Controller} controller
   * @param {Scoring} proposed
   */
  constructor(controller, proposed) {
    this.#controller = controller;
    this.#proposed = proposed;
    /** The count that the viewer sees. */
    this.shown = proposed;
  }

  /** Whether the viewer's set is not the one that the match holds. */
  get isChanged() {
    return difference(this.shown.dead, this.#proposed.dead).length > 0;
  }

  /** @param {Scoring} proposed the match's, at a later version */
  follow(proposed) {
    if (difference(proposed.dead, this.#proposed.dead).length) {
      this.disputed = difference(proposed.dead, this.shown.dead);
      if (this.disputed.length) this.#disputedAt = Date.now();
      this.shown = proposed;
    }
    this.#proposed = proposed;
  }

  /** @param {string} stone */
  async toggle(stone) {
    const controller = this.#controller;
    const { game, match, session, seat } = controller;
    if (seat && this.#proposed.changesLeft?.[seat] === 0) return controller.tell(say("noChangesLeft"));
    const before = this.shown;
    const dead = withChainToggled(game, match.state.board, before.dead, stone);
    const marked = { ...before, dead };
    this.shown = marked;
    this.disputed = [];
    /** @type {Pick<Match, "state"> | undefined} */
    const counted = await controller.attempt(() =>
      session.call("POST", "/variation", { ply: match.state.ply, moves: [], dead }),
    );
    if (this.shown !== marked) return;
    this.shown = counted?.state.scoring ?? this.#proposed;
    controller.tell(controller.notice);
  }

  accept() {
    if (Date.now() - this.#disputedAt < LOOK_MS) return this.#controller.tell(say("lookAgain"));
    return this.#controller.write("/scoring", { dead: this.shown.dead, version: this.#controller.match.version });
  }

  resume() {
    return this.#controller.write("/scoring/resume", { version: this.#controller.match.version });
  }
}
