/** @import { Scene } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
import { html, setText } from "../../shared/dom.js";
import { Buttons } from "../buttons.js";
import { Plan } from "./plan.js";
import { PlanView } from "./plan-view.js";
import { Rematch } from "./rematch.js";
import { Review } from "./review.js";
import { ReviewView } from "./review-view.js";

/** What serves one viewer around their moves: conditional moves during a match, and a review and a rematch after it. */
export class Aids {
  #planView;
  #reviewView;
  #rematch;
  #question = html("p", { class: "question", "aria-live": "polite" });
  #buttons;

  /**
   * @param {Controller} controller
   * @param {() => void} changed
   */
  constructor(controller, changed) {
    this.controller = controller;
    this.plan = new Plan(controller, changed);
    this.review = new Review(controller, changed);
    this.#planView = new PlanView(controller, this.plan);
    this.#reviewView = new ReviewView(controller, this.review);
    this.#rematch = new Rematch(controller, (next) => this.#goTo(next));
    this.node = html(
      "div",
      { class: "aids", part: "aids", tabindex: "-1" },
      this.#planView.node,
      this.#reviewView.node,
      this.#question,
    );
    this.#buttons = new Buttons(this.node);
    this.node.append(this.#buttons.node);
  }

  /**
   * Draws them, and says what the board is to show in place of the match alone.
   * @param {Scene} scene
   */
  draw(scene) {
    this.plan.follow();
    this.#rematch.follow();
    this.#planView.draw();
    this.#reviewView.draw();
    setText(this.#question, this.#rematch.text);
    this.#buttons.draw([...this.#planView.actions(), ...this.#reviewView.actions(), ...this.#rematch.actions()]);
    return this.#planView.decorate(this.#reviewView.decorate(scene));
  }

  /**
   * The element shows the new match, unless the site goes there itself.
   * @param {{ match: string, token: string | null }} detail
   */
  #goTo(detail) {
    const root = this.node.getRootNode();
    const event = new CustomEvent("turnwise-rematch", { detail, bubbles: true, composed: true, cancelable: true });
    if (!(root instanceof ShadowRoot) || !root.host.dispatchEvent(event)) return;
    root.host.setAttribute("match", detail.match);
    if (detail.token) root.host.setAttribute("token", detail.token);
  }
}
