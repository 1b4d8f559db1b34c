/** @import { Api } from "../../shared/api.js" */
import { html } from "../../shared/dom.js";
import { say } from "../words.js";
import { Analysis } from "./analysis.js";
import { AnalysisView } from "./analysis-view.js";

/** What the element is without a match: `<turnwise-board game record token>`. */
export class AnalysisBoard {
  #host;
  #root;
  #fire;
  /** @type {Analysis | null} */
  #analysis = null;
  /** @type {AnalysisView | null} */
  #view = null;
  /** The attributes that the analysis was opened from. */
  #source = "";

  /**
   * @param {ShadowRoot} root
   * @param {(type: string, detail: unknown) => void} fire
   */
  constructor(root, fire) {
    this.#host = root.host;
    this.#root = root;
    this.#fire = fire;
  }

  /**
   * Follows the attributes. A new token alone keeps the variations.
   * @param {Api} api
   */
  restart(api) {
    const [base, game, record, token] = ["api", "game", "record", "token"].map(
      (name) => this.#host.getAttribute(name)?.trim() ?? "",
    );
    const source = JSON.stringify([base, game, record]);
    if (this.#analysis && source === this.#source) return this.#analysis.authorize(token);
    this.#source = source;
    /** @type {Analysis} */
    const analysis = new Analysis(
      api,
      game,
      () => this.draw(),
      (type, detail) => analysis === this.#analysis && this.#fire(type, detail),
    );
    this.#analysis = analysis;
    analysis.authorize(token);
    analysis.open(record);
  }

  /** Gives the element back to a match. */
  close() {
    this.#analysis = this.#view = null;
  }

  retranslate() {
    this.#view = null;
    this.draw();
  }

  draw() {
    const analysis = this.#analysis;
    if (!analysis) return;
    const { opened, notice: detail } = analysis;
    if (!opened) {
      const text = detail ? say("cannotAnalyse", { detail }) : say("loadingRecord");
      const role = detail ? "alert" : "status";
      this.#root.replaceChildren(html("p", { class: "message", part: "message", role }, text));
      return;
    }
    if (this.#view?.game !== opened.game) {
      this.#view = new AnalysisView(analysis, opened.game);
      this.#root.replaceChildren(this.#view.node);
    }
    this.#view.draw(this.#host.getAttribute("orientation") === "second" ? "second" : "first");
  }
}
