/** @import { Seat } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { Grid } from "./grid.js";
import { listenTo } from "./input.js";
import { stepsOf } from "./moves.js";
import { Panel } from "./panel.js";
import { PlayerBar } from "./player-bar.js";

/** Everything that is drawn of one match. */
export class View {
  #controller;
  #grid;
  #top = new PlayerBar();
  #bottom = new PlayerBar();
  #panel = new Panel(() => this.#flip());
  #isFlipped = false;
  /** @type {Seat} */
  #home = "first";
  /** The ply whose move has been shown arriving. */
  #shownPly;

  /** @param {Controller} controller */
  constructor(controller) {
    const { width, height } = controller.game.artwork.layout;
    this.#controller = controller;
    this.#shownPly = controller.state.ply;
    this.#grid = new Grid(controller.game);
    const play = html("div", { class: "play" }, this.#top.node, this.#grid.node, this.#bottom.node);
    this.node = html("div", { class: "layout" }, play, this.#panel.node);
    this.node.style.setProperty("--aspect", String(width / height));
    listenTo(this.#grid, {
      choose: (cell) => this.#choose(cell),
      lift: (cell) => {
        this.#controller.cancel();
        this.#controller.pick(cell);
      },
      drop: (cell) => this.#controller.pick(cell),
      cancel: () => this.#controller.cancel(),
    });
  }

  /**
   * @param {Controller} controller of the same match, perhaps for another viewer
   * @param {Seat} home the seat at the bottom, unless the viewer has turned the board
   */
  draw(controller, home) {
    this.#controller = controller;
    this.#home = home;
    this.#grid.draw(controller, this.#nearSeat());
    this.#top.draw(controller, otherSeat(this.#nearSeat()));
    this.#bottom.draw(controller, this.#nearSeat());
    this.#panel.draw(controller);
    this.#slideLastMove();
  }

  tick() {
    this.#top.tick(this.#controller, otherSeat(this.#nearSeat()));
    this.#bottom.tick(this.#controller, this.#nearSeat());
  }

  #nearSeat() {
    return this.#isFlipped ? otherSeat(this.#home) : this.#home;
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.draw(this.#controller, this.#home);
  }

  /** @param {string} cell */
  #choose(cell) {
    const from = this.#controller.picker.path.at(-1)?.cell;
    const isTarget = this.#grid.cells.get(cell)?.matches(".target");
    this.#controller.pick(cell);
    if (from && isTarget) this.#grid.slide(from, cell);
  }

  #slideLastMove() {
    const { game, match, state, seat, past } = this.#controller;
    const turn = match.history[state.ply - 1];
    // The viewer's own move was shown as it was made.
    const isNews = state.ply > this.#shownPly && (past || turn.seat !== seat);
    this.#shownPly = state.ply;
    if (!isNews) return;
    const [from, to] = stepsOf(game, turn.move).filter(({ removes }) => !removes);
    if (to && state.board[to.cell]?.seat === turn.seat) this.#grid.slide(from.cell, to.cell);
  }
}
