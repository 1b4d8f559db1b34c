/** @import { Action, Scene } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Line, Plan } from "./plan.js" */
import { html, setText } from "../../shared/dom.js";
import { action } from "../actions.js";
import { iconButton } from "../buttons.js";
import { seatName } from "../names.js";
import { say } from "../words.js";

const REMOVE_ICON = "M7 7l10 10M17 7L7 17";

/** Conditional moves: the saved lines, and the one that is being made on the board. */
export class PlanView {
  #controller;
  #plan;
  #headline = html("strong");
  #detail = html("span");
  #list = html("ul", { class: "lines", "aria-label": say("planLines") });
  /** @type {Line[] | undefined} */
  #listed;

  node = html(
    "div",
    { class: "plan", part: "plan" },
    html("p", { class: "status status-text", "aria-live": "polite" }, this.#headline, " ", this.#detail),
    this.#list,
  );

  /**
   * @param {Controller} controller
   * @param {Plan} plan
   */
  constructor(controller, plan) {
    this.#controller = controller;
    this.#plan = plan;
  }

  /** @returns {Action[]} */
  actions() {
    const plan = this.#plan;
    const { length: count } = plan.lines;
    if (!plan.isPossible || this.#controller.past || this.#controller.confirming) return [];
    if (!plan.draft) return [{ label: say(count ? "planned" : "plan", { count }), run: () => plan.open() }];
    const { length } = plan.draft.moves;
    return [
      ...(length && length % 2 === 0 ? [action("saveLine", () => plan.save(), true)] : []),
      ...(length ? [action("undoPlanned", () => plan.undo())] : []),
      action("donePlanning", () => plan.close()),
    ];
  }

  /**
   * @param {Scene} scene
   * @returns {Scene}
   */
  decorate(scene) {
    const { draft, pending } = this.#plan;
    if (!draft) return scene;
    const { state } = draft;
    return { state, bottom: scene.bottom, choices: pending ? null : state, pending, seat: state.toMove[0] };
  }

  draw() {
    const { draft, lines } = this.#plan;
    const { game, match } = this.#controller;
    this.node.hidden = !draft;
    if (!draft) return;
    const seat = seatName(game, match.state.toMove[0]);
    setText(this.#headline, draft.moves.length % 2 ? say("planMine") : say("planTheirs", { seat }));
    setText(this.#detail, draft.text || say("planAbout"));
    if (lines === this.#listed) return;
    this.#listed = lines;
    const items = lines.map((line) => {
      const remove = iconButton(say("removeLine", { line: line.text }), REMOVE_ICON, () => this.#plan.remove(line));
      return html("li", {}, html("span", {}, line.text), remove);
    });
    this.#list.replaceChildren(...items);
  }
}
