/** @import { Seat } from "../types.js" */
/** @import { Table } from "./table.js" */
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { Grid } from "./grid.js";
import { listenTo } from "./input.js";
import { stepsOf } from "./moves.js";
import { Panel } from "./panel.js";
import { Plate } from "./plate.js";

/** Everything that is drawn of one match. */
export class View {
  #table;
  #grid;
  #top = new Plate();
  #bottom = new Plate();
  #panel = new Panel(() => this.#flip());
  #isFlipped = false;
  /** @type {Seat} */
  #home = "first";
  /** The ply whose move has been shown arriving. */
  #shownPly;

  /** @param {Table} table */
  constructor(table) {
    const { width, height } = table.game.artwork.layout;
    this.#table = table;
    this.#shownPly = table.state.ply;
    this.#grid = new Grid(table.game);
    const play = html("div", { class: "play" }, this.#top.node, this.#grid.node, this.#bottom.node);
    this.node = html("div", { class: "table" }, play, this.#panel.node);
    this.node.style.setProperty("--aspect", String(width / height));
    listenTo(this.#grid, {
      choose: (cell) => this.#choose(cell),
      lift: (cell) => {
        this.#table.cancel();
        this.#table.pick(cell);
      },
      drop: (cell) => this.#table.pick(cell),
      cancel: () => this.#table.cancel(),
    });
  }

  /**
   * @param {Table} table of the same match, perhaps for another viewer
   * @param {Seat} home the seat at the bottom, unless the viewer has turned the board
   */
  draw(table, home) {
    this.#table = table;
    this.#home = home;
    this.#grid.draw(table, this.#nearSeat());
    this.#top.draw(table, otherSeat(this.#nearSeat()));
    this.#bottom.draw(table, this.#nearSeat());
    this.#panel.draw(table);
    this.#slideLastMove();
  }

  tick() {
    this.#top.tick(this.#table, otherSeat(this.#nearSeat()));
    this.#bottom.tick(this.#table, this.#nearSeat());
  }

  #nearSeat() {
    return this.#isFlipped ? otherSeat(this.#home) : this.#home;
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.draw(this.#table, this.#home);
  }

  /** @param {string} cell */
  #choose(cell) {
    const from = this.#table.picker.path.at(-1)?.cell;
    const isTarget = this.#grid.cells.get(cell)?.matches(".target");
    this.#table.pick(cell);
    if (from && isTarget) this.#grid.slide(from, cell);
  }

  #slideLastMove() {
    const { game, match, state, seat, past } = this.#table;
    const turn = match.history[state.ply - 1];
    // The viewer's own move was shown as it was made.
    const isNews = state.ply > this.#shownPly && (past || turn.seat !== seat);
    this.#shownPly = state.ply;
    if (!isNews) return;
    const [from, to] = stepsOf(game, turn.move).filter(({ removes }) => !removes);
    if (to && state.board[to.cell]?.seat === turn.seat) this.#grid.slide(from.cell, to.cell);
  }
}
