/** @import { Action, Scene, Seat } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Review, Verdict } from "./review.js" */
import { html, setText } from "../../shared/dom.js";
import { SEATS } from "../../shared/seats.js";
import { action } from "../actions.js";
import { labelText, seatName } from "../names.js";
import { say } from "../words.js";
import { firstShare } from "./review.js";
import { ReviewGraph } from "./review-graph.js";

const JUDGEMENTS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);

/** A review's graph and words, and the better move on the board. */
export class ReviewView {
  #controller;
  #review;
  #graph;
  #verdict = html("p", { class: "verdict", "aria-live": "polite" });
  #tallies = html("tbody");
  /** @type {Verdict[] | undefined} */
  #tallied;

  /**
   * @param {Controller} controller
   * @param {Review} review
   */
  constructor(controller, review) {
    this.#controller = controller;
    this.#review = review;
    this.#graph = new ReviewGraph(controller.game, (ply) => controller.visit(ply));
    const headings = JUDGEMENTS.map((judgement) => html("th", { class: judgement }, say(`tally.${judgement}`)));
    const table = html("table", {}, html("thead", {}, html("tr", {}, html("td"), ...headings)), this.#tallies);
    this.node = html("div", { class: "review", part: "review" }, this.#graph.node, this.#verdict, table);
  }

  /** @returns {Action[]} */
  actions() {
    const { match, state, firstPly, seat } = this.#controller;
    const { verdicts, isRunning, isComplete } = this.#review;
    if (match.status !== "finished" || match.state.ply <= firstPly || !seat) return [];
    const mistakes = verdicts.filter(({ judgement }) => judgement);
    const next = mistakes.find(({ ply }) => ply >= state.ply) ?? mistakes[0];
    return [
      ...(isRunning || isComplete ? [] : [action(verdicts.length ? "reviewOn" : "review", () => this.#review.run())]),
      ...(next ? [action("nextMistake", () => this.#controller.visit(next.ply + 1))] : []),
    ];
  }

  /** @param {Scene} scene */
  decorate(scene) {
    const verdict = this.#review.verdictAt(scene.state.ply);
    if (!verdict?.judgement) return scene;
    const { steps } = this.#review.betterThan(verdict);
    return {
      ...scene,
      marks: { ...scene.marks, hint: steps.map(({ cell }) => cell) },
      arrows: [{ steps, kind: "hint" }],
    };
  }

  draw() {
    const { game, match, state, firstPly } = this.#controller;
    const { verdicts, isRunning } = this.#review;
    this.node.hidden = !isRunning && verdicts.length === 0;
    if (this.node.hidden) return;
    const verdict = this.#review.verdictAt(state.ply);
    const share = Math.round(100 * (verdict ? firstShare(verdict) : 0.5));
    const [first, second] = SEATS.map((seat) => seatName(game, seat));
    const standing = say("standing", { first, second, firstShare: share, secondShare: 100 - share });
    this.#graph.draw(verdicts, { first: firstPly, last: match.state.ply, shown: state.ply }, standing);
    const progress = say("reviewing", { done: verdicts.length, moves: match.state.ply - firstPly });
    setText(this.#verdict, this.#criticism(verdict) || (isRunning ? progress : verdict ? standing : ""));
    this.#verdict.dataset.judgement = verdict?.judgement ?? "";
    if (verdicts !== this.#tallied) this.#tallies.replaceChildren(...SEATS.map((seat) => this.#tally(seat)));
    this.#tallied = verdicts;
  }

  /** @param {Seat} seat */
  #tally(seat) {
    const own = this.#review.verdicts.filter((verdict) => verdict.seat === seat);
    const counts = JUDGEMENTS.map((kind) => String(own.filter(({ judgement }) => judgement === kind).length));
    const name = html("th", { scope: "row" }, seatName(this.#controller.game, seat));
    return html("tr", {}, name, ...counts.map((count) => html("td", {}, count)));
  }

  /** @param {Verdict | undefined} verdict */
  #criticism(verdict) {
    if (!verdict?.judgement) return "";
    const move = labelText(this.#controller.match.history[verdict.ply].label ?? verdict.move);
    const better = labelText(this.#review.betterThan(verdict).label);
    return `${say(`judged.${verdict.judgement}`, { move })} ${say("betterWas", { move: better })}`;
  }
}
