/** @import { Game, Match, Seat, State } from "../../types.js" */
/** @import { Analysis, EngineLine } from "./analysis.js" */
import { html, setText } from "../../shared/dom.js";
import { otherSeat, SEATS } from "../../shared/seats.js";
import { action } from "../actions.js";
import { boardFor } from "../boards.js";
import { Buttons, iconButton } from "../buttons.js";
import { labelText, seatName } from "../names.js";
import { COPY_ICON, DOWNLOAD_ICON, FLIP_ICON } from "../panel.js";
import { copy, download } from "../record-file.js";
import { reasonText, verdict } from "../status.js";
import { Steppers } from "../steppers.js";
import { tallyText } from "../stones/count.js";
import { Tray } from "../tray.js";
import { say } from "../words.js";
import { RecordForm } from "./record-form.js";
import { TreeView } from "./tree-view.js";

/** Everything that is drawn of an analysis. */
export class AnalysisView {
  #analysis;
  #board;
  #tree;
  #steppers;
  #form;
  #headline = html("strong");
  #detail = html("span");
  #status = html("p", { class: "status status-text", part: "status", role: "status", tabindex: "-1" });
  #tallies = html("div", { class: "reports tallies" });
  #alert = html("p", { class: "alert", role: "alert" });
  #lines = html("ol", { class: "lines", "aria-label": say("engineLines") });
  #buttons = new Buttons(this.#status);
  #hands = [new Tray(), new Tray()];
  /** @type {EngineLine[] | null | undefined} */
  #listed;
  /** @type {Seat} */
  #home = "first";
  #isFlipped = false;

  /**
   * @param {Analysis} analysis
   * @param {Game} game
   */
  constructor(analysis, game) {
    const { width, height } = game.artwork.layout;
    this.game = game;
    this.#analysis = analysis;
    this.#board = boardFor(game, {
      play: (route) => analysis.play(route.move.move, route),
      movesFrom: (cell) => analysis.movesFrom(cell),
      toggleDead: (stone) => analysis.toggleDead(stone),
    });
    this.#tree = new TreeView((node) => analysis.visit(node), game.artwork.stones);
    this.#form = new RecordForm(analysis);
    const record = html("div", { class: "record" }, this.#tree.node);
    this.#steppers = new Steppers(record, (plies) => analysis.step(plies), [
      ...(game.turnsBoard ? [iconButton(say("flip"), FLIP_ICON, () => this.#flip())] : []),
      iconButton(say("download"), DOWNLOAD_ICON, () => this.#download()),
      iconButton(say("copy"), COPY_ICON, () => this.#copy()),
    ]);
    record.append(this.#steppers.node);
    this.#status.append(this.#headline, " ", this.#detail);
    const dock = html("div", { class: "dock" }, this.#status, this.#tallies, this.#alert, this.#board.prompt);
    const parts = [dock, this.#form.node, this.#buttons.node, this.#lines, record];
    const panel = html("div", { class: "panel", part: "panel" }, ...parts);
    const [far, near] = this.#hands.map(({ node }, i) => html("div", { class: i ? "near" : "far" }, node));
    this.node = html("div", { class: "layout analysis" }, far, this.#board.node, near, panel);
    this.node.style.setProperty("--aspect", String(width / height));
  }

  /** @param {Seat} home the seat at the bottom, unless the viewer has turned the board */
  draw(home = this.#home) {
    const analysis = this.#analysis;
    const { opened, node, pending, engine, notice } = analysis;
    if (!opened || !node?.line) return;
    this.#home = home;
    const { state } = node.line;
    const bottom = this.#isFlipped ? otherSeat(home) : home;
    const lines = engine?.node === node ? engine.lines : undefined;
    const steps = (!pending && lines?.[0]?.steps) || [];
    const choices = pending ? null : state;
    const marks = { hint: steps.map(({ cell }) => cell) };
    this.#board.draw({
      state,
      bottom,
      choices,
      pending,
      seat: state.toMove[0],
      isMarking: Boolean(state.scoring),
      marks,
      arrows: [{ steps, kind: "hint" }],
    });
    [otherSeat(bottom), bottom].forEach((seat, i) => {
      this.#hands[i].draw(this.game, seat, say("inHand"), state.inHand?.[seat]);
    });

    const [headline, detail] = statusText(this.game, state);
    setText(this.#headline, headline);
    setText(this.#detail, lines === null ? say("engineThinking") : detail);
    if (this.game.artwork.stones) this.#drawTallies(state, opened.options);
    setText(this.#alert, notice);
    this.#tree.draw(opened.root, opened.start, node);
    this.#steppers.draw(Boolean(node.parent), node.children.length > 0);
    this.#drawLines(lines);
    this.#buttons.draw([
      ...(state.result ? [] : [action("askEngine", () => lines === undefined && analysis.askEngine())]),
      action("openRecord", () => this.#form.show()),
      ...(node.isMainLine ? [] : [action("makeMainLine", () => analysis.promote())]),
    ]);
  }

  /**
   * @param {State} state
   * @param {Match["options"]} options
   */
  #drawTallies(state, options) {
    const tallies = SEATS.map((seat) =>
      html("p", {}, html("b", {}, seatName(this.game, seat)), " ", tallyText(state, options, seat)),
    );
    this.#tallies.replaceChildren(...tallies, state.scoring ? say("howToMark") : "");
  }

  /** @param {EngineLine[] | null | undefined} lines */
  #drawLines(lines) {
    if (lines === this.#listed) return;
    this.#listed = lines;
    if (this.#lines.matches(":focus-within")) this.#status.focus({ preventScroll: true });
    const items = (lines ?? []).map((line) => {
      const [first, ...rest] = line.labels.map(labelText);
      const words = [html("b", {}, first), " ", html("span", {}, rest.join(" ")), " ", html("b", {}, scoreText(line))];
      const button = html("button", { type: "button" }, ...words);
      button.onclick = () => this.#analysis.play(line.move);
      return html("li", {}, button);
    });
    this.#lines.replaceChildren(...items);
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.draw();
  }

  #download() {
    const { opened } = this.#analysis;
    if (opened) download(opened.record, `${this.game.id}-analysis.${opened.format}`);
  }

  async #copy() {
    this.#analysis.tell(await copy(Promise.resolve(this.#analysis.opened?.record ?? "")));
  }
}

/**
 * @param {Game} game
 * @param {State} state
 */
function statusText(game, { result, toMove, check, phase }) {
  if (result) return [verdict(game, result, null), reasonText(game, result)];
  const mover = { seat: seatName(game, toMove[0]) };
  return [say(check ? "toMoveInCheck" : "toMove", mover), phase === "setup" ? say("askForSetup", mover) : ""];
}

/** @param {EngineLine} line */
function scoreText({ score, forcedWinIn }) {
  if (!forcedWinIn) return say("share", { share: Math.round(100 * score) });
  return say(forcedWinIn > 0 ? "winsIn" : "losesIn", { moves: Math.ceil(Math.abs(forcedWinIn) / 2) });
}
