/** @import { Game } from "../../types.js" */
/** @import { Verdict } from "./review.js" */
import { drawing, html } from "../../shared/dom.js";
import { say } from "../words.js";
import { firstShare } from "./review.js";

/** Who stood better, move by move: the first seat's colour rises as its game improves. It is a slider over the moves. */
export class ReviewGraph {
  #areas = drawing("0 0 100 100", "");
  #cursor = html("span", { class: "cursor" });
  #dots = html("div");
  #slider = html("input", { type: "range", "aria-label": say("graph") });
  /** @type {Verdict[] | undefined} */
  #drawn;

  node = html("div", { class: "graph", part: "graph" }, this.#areas, this.#cursor, this.#dots, this.#slider);

  /**
   * @param {Game} game
   * @param {(ply: number) => void} visit
   */
  constructor({ artwork: { colours } }, visit) {
    this.#areas.setAttribute("preserveAspectRatio", "none");
    this.#areas.style.color = `var(--turnwise-first, ${colours.first})`;
    this.#areas.style.background = `var(--turnwise-second, ${colours.second})`;
    this.#slider.oninput = () => visit(this.#slider.valueAsNumber);
  }

  /**
   * @param {Verdict[]} verdicts
   * @param {{ first: number, last: number, shown: number }} plies
   * @param {string} standing the shown position's value, in words
   */
  draw(verdicts, { first, last, shown }, standing) {
    /** @param {number} ply */
    const across = (ply) => (100 * (ply - first)) / (last - first);
    Object.assign(this.#slider, { min: first, max: last });
    // The board follows the slider a moment later, and must not pull it back meanwhile.
    if (this.#cursor.dataset.ply !== String(shown)) this.#slider.valueAsNumber = shown;
    this.#slider.setAttribute("aria-valuetext", standing);
    this.#cursor.dataset.ply = String(shown);
    this.#cursor.style.left = `${across(shown)}%`;
    if (verdicts === this.#drawn) return;

    this.#drawn = verdicts;
    const points = verdicts.map((verdict) => ({ x: across(verdict.ply + 1), y: 100 * (1 - firstShare(verdict)) }));
    const line = `M0 50${points.map(({ x, y }) => `L${x} ${y}`).join("")}`;
    const rest = `<path class="unjudged" d="M${points.at(-1)?.x ?? 0} 0H100V100H${points.at(-1)?.x ?? 0}z"/>`;
    this.#areas.innerHTML = `<path d="${line}V100H0z"/>${rest}<path class="even" d="M0 50H100"/>`;
    const dots = verdicts.flatMap(({ judgement }, i) => {
      if (!judgement) return [];
      const dot = html("span", { class: `dot ${judgement}` });
      Object.assign(dot.style, { left: `${points[i].x}%`, top: `${points[i].y}%` });
      return dot;
    });
    this.#dots.replaceChildren(...dots);
  }
}
