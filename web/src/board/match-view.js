/** @import { Scene, Seat } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { Aids } from "./aids/aids.js";
import { boardFor } from "./boards.js";
import { isAttack } from "./moves.js";
import { Panel } from "./panel.js";
import { PlayerBar } from "./player-bar.js";

/** Everything that is drawn of one match. */
export class MatchView {
  #controller;
  #board;
  #panel;
  #aids;
  #top = new PlayerBar();
  #bottom = new PlayerBar();
  #isFlipped = false;
  /** @type {Seat} */
  #home = "first";

  /** @param {Controller} controller */
  constructor(controller) {
    const { width, height } = controller.game.artwork.layout;
    this.#controller = controller;
    this.#aids = this.#aidsFor(controller);
    this.#board = boardFor(controller.game, {
      play: (route) => this.#mover().play(route),
      movesFrom: (cell) => this.#mover().movesFrom(cell),
      explain: async (cells) => (this.#aids.plan.draft ? "" : this.#controller.explain(cells)),
      toggleDead: (stone) => this.#controller.marking?.toggle(stone),
    });
    this.#panel = new Panel(controller, this.#board.prompt, () => this.#flip());
    this.#top.node.classList.add("far");
    this.#bottom.node.classList.add("near");
    this.node = html("div", { class: "layout" }, this.#top.node, this.#board.node, this.#bottom.node, this.#panel.node);
    this.node.style.setProperty("--aspect", String(width / height));
  }

  /**
   * @param {Controller} controller of the same match, perhaps for another viewer
   * @param {Seat} home the seat at the bottom, unless the viewer has turned the board
   */
  draw(controller, home) {
    this.#controller = controller;
    this.#home = home;
    if (this.#aids.controller !== controller) {
      this.#aids.node.remove();
      this.#aids = this.#aidsFor(controller);
    }
    this.#board.draw(this.#aids.draw(sceneOf(controller, this.#nearSeat())));
    this.node.classList.toggle("planning", Boolean(this.#aids.plan.draft));
    this.#top.draw(controller, otherSeat(this.#nearSeat()));
    this.#bottom.draw(controller, this.#nearSeat());
    this.#panel.draw(controller);
    this.#panel.drawAids(this.#aids);
  }

  tick() {
    this.#top.tick(this.#controller, otherSeat(this.#nearSeat()));
    this.#bottom.tick(this.#controller, this.#nearSeat());
  }

  /** @param {Controller} controller */
  #aidsFor(controller) {
    return new Aids(controller, () => this.draw(this.#controller, this.#home));
  }

  /** Who takes the moves that are made on the board. */
  #mover() {
    return this.#aids.plan.draft ? this.#aids.plan : this.#controller;
  }

  #nearSeat() {
    return this.#isFlipped ? otherSeat(this.#home) : this.#home;
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.draw(this.#controller, this.#home);
  }
}

/**
 * @param {Controller} controller
 * @param {Seat} bottom
 * @returns {Scene}
 */
function sceneOf(controller, bottom) {
  const { match, state, army, marking, past, choices } = controller;
  const pending = past ? null : controller.sent;
  const hint = choices && controller.hint;
  const isClash = pending
    ? !pending.move.captured && isAttack(state, pending.steps)
    : match.history[state.ply - 1]?.combat;
  const attacked = isClash && (pending ?? state.lastMove)?.steps.at(-1);
  return {
    state: army?.editor ? { ...state, board: army.editor.board() } : state,
    bottom,
    choices,
    pending,
    seat: past || pending || match.status !== "active" ? null : controller.seat,
    confirm: controller.settings.confirms && !army,
    isArranging: controller.isArranging,
    isMarking: Boolean(marking && controller.seat && !past),
    marks: {
      clash: attacked ? [attacked.cell] : [],
      hint: hint?.steps.map(({ cell }) => cell),
      disputed: past ? [] : marking?.disputed,
    },
    arrows: hint ? [{ steps: hint.steps, kind: "hint" }] : [],
  };
}
