/** @import { Game, Turn } from "../types.js" */
import { html } from "../shared/dom.js";
import { icon } from "./buttons.js";
import { labelText } from "./names.js";
import { combatReport } from "./reports.js";
import { Steppers } from "./steppers.js";
import { say } from "./words.js";

const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const SWORDS = "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6";

/** A line of moves, and the buttons and keys that step through it. */
export class MoveList {
  #game;
  #visit;
  #list = html("ol", { class: "moves", part: "moves", "aria-label": say("moves"), tabindex: "0" });
  #steppers;
  /** @type {Turn[]} */
  #listed = [];

  /**
   * @param {Game} game
   * @param {{ visit: (moves: number) => void, step: (plies: number) => void }} navigation `visit` counts from 0
   * @param {HTMLElement[]} tools more buttons for the row
   */
  constructor(game, { visit, step }, tools) {
    this.#game = game;
    this.#visit = visit;
    this.#list.dataset.empty = say("noMoves");
    this.#list.classList.toggle("each-numbered", game.artwork.stones);
    this.node = html("div", { class: "record" }, this.#list);
    this.#steppers = new Steppers(this.node, step, tools);
    this.node.append(this.#steppers.node);
  }

  /**
   * @param {Turn[]} turns
   * @param {number} shown how many of them have been made on the board that is shown
   */
  draw(turns, shown) {
    this.#steppers.draw(shown > 0, shown < turns.length);
    // A match may have thousands of moves, so only those that differ are listed anew.
    const changed = this.#listed.findIndex(({ move, combat }, i) => {
      return move !== turns[i]?.move || JSON.stringify(combat) !== JSON.stringify(turns[i].combat);
    });
    const kept = changed < 0 ? this.#listed.length : changed;
    while (this.#list.children.length > kept) this.#list.lastElementChild?.remove();
    this.#list.append(...turns.slice(kept).map((turn, i) => this.#item(turn, kept + i + 1)));
    this.#list.classList.toggle("second-starts", turns[0]?.seat === "second");
    this.#listed = turns;
    this.#point(this.#list.children[shown - 1]?.querySelector("button") ?? null);
  }

  /**
   * Marks a move as a review has judged it.
   * @param {number} index from 0
   * @param {keyof GLYPHS} judgement
   */
  judge(index, judgement) {
    const button = this.#list.children[index]?.querySelector("button");
    if (button) Object.assign(button.dataset, { judgement, glyph: GLYPHS[judgement] });
  }

  /**
   * @param {Turn} turn
   * @param {number} count
   */
  #item({ seat, move, label, combat }, count) {
    const button = html("button", { type: "button", tabindex: "-1" }, labelText(label ?? move ?? say("unseen")));
    button.onclick = () => this.#visit(count);
    if (combat) {
      const report = combatReport(this.#game, seat, combat);
      const mark = html("span", { class: `attack ${combat.outcome}`, role: "img", "aria-label": report }, icon(SWORDS));
      button.title = report;
      button.append(mark);
    }
    return html("li", { class: seat }, button);
  }

  /**
   * Scrolls the list alone; scrollIntoView would move the host's page too.
   * @param {HTMLButtonElement | null} current
   */
  #point(current) {
    const previous = this.#list.querySelector("[aria-current]");
    if (previous === current) return;
    previous?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    // On the first drawing the list is not laid out yet.
    requestAnimationFrame(() => {
      const { clientWidth, clientHeight } = this.#list;
      this.#list.scrollTo((current?.offsetLeft ?? 0) - clientWidth / 2, (current?.offsetTop ?? 0) - clientHeight / 2);
    });
  }
}
