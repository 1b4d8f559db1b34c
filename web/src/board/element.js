/** @import { Game, Match } from "../types.js" */
import boardCss from "bundled/board.css";
import { Api } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { AnalysisBoard } from "./analysis/analysis-board.js";
import { Controller } from "./controller.js";
import { MatchView } from "./match-view.js";
import { Session } from "./session.js";
import { language, say, term } from "./words.js";

export { ENGLISH, translate } from "./words.js";

const TICK_MS = 250;

/** The attributes that say what is shown, rather than how. */
const SOURCE_ATTRIBUTES = ["api", "match", "game", "record", "token"];

const boardStyles = new CSSStyleSheet();
boardStyles.replaceSync(boardCss);

/** `<turnwise-board api match token>`; see docs/board.md. */
class TurnwiseBoard extends HTMLElement {
  static observedAttributes = [...SOURCE_ATTRIBUTES, "orientation", "confirm", "shared-device"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {Session | null} */
  #session = null;
  /** @type {Controller | null} */
  #controller = null;
  /** @type {MatchView | null} */
  #view = null;
  #analysis = new AnalysisBoard(this.#root, (type, detail) => this.#fire(type, detail));
  #ticker = 0;
  #isRestarting = false;
  /**
   * What `turnwise-update` was last fired for.
   * @type {Pick<Controller, "match" | "past"> | null}
   */
  #announced = null;

  #retranslate = () => {
    this.#view = null;
    this.#analysis.retranslate();
    if (this.#controller && this.#session?.match) this.#draw();
    else this.#restartSoon();
  };

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [boardStyles];
  }

  connectedCallback() {
    this.#ticker = setInterval(() => this.#view?.tick(), TICK_MS);
    language.addEventListener("change", this.#retranslate);
    this.#restartSoon();
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
    language.removeEventListener("change", this.#retranslate);
    this.#session?.close();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.#restartSoon();
    else this.#draw();
  }

  /** Attributes that are set together cause one restart. */
  #restartSoon() {
    if (this.#isRestarting) return;
    this.#isRestarting = true;
    this.#session?.close();
    this.#session = null;
    queueMicrotask(() => {
      this.#isRestarting = false;
      if (this.isConnected) this.#restart();
    });
  }

  #restart() {
    const id = this.getAttribute("match")?.trim();
    const base = this.getAttribute("api")?.trim() || new URL("..", import.meta.url).href;
    const api = new Api(base, (call) => this.#fire("turnwise-request", call));
    if (!id && this.getAttribute("game")?.trim()) {
      this.#view = null;
      this.#analysis.restart(api);
      return;
    }
    this.#analysis.close();
    if (!id) {
      this.#say(say("noMatch"));
      return;
    }
    // With a new token for the same match, the board stays up, but takes no input until it is known who is looking.
    const known = id === this.#controller?.match.id ? this.#controller.game : null;
    if (this.#view && known) this.#view.node.classList.add("stale");
    else this.#say(say("loading"));
    this.#session = new Session(api, id, this.getAttribute("token")?.trim() || null, () => this.#follow());
    this.#session.open(known);
  }

  #follow() {
    const session = this.#session;
    if (!session) return;
    const { game, match, failure, outage, isUnauthorized } = session;
    if (failure) {
      // A board whose token has run out stays up, with the move in hand, until the site gives it another.
      if (isUnauthorized && match) this.#draw();
      else this.#say(say("cannotShow", { detail: term(failure) }), "alert");
      if (isUnauthorized) this.#fire("turnwise-unauthorized", { message: failure });
      this.#fire("turnwise-error", { message: failure });
    } else if (!game || !match) {
      this.#say(outage ? say("retrying", { outage: say(outage) }) : say("loading"));
    } else {
      this.#seat(session, game, match);
      this.#draw();
    }
  }

  /**
   * Keeps the controller, and with it the move in hand, when a token is merely renewed.
   * @param {Session} session
   * @param {Game} game
   * @param {Match} match
   */
  #seat(session, game, match) {
    const controller = this.#controller;
    if (controller?.match.id !== match.id || controller.match.viewer !== match.viewer) {
      this.#controller = new Controller(session, game, match, () => this.#draw());
    } else if (controller.session !== session) {
      controller.resume(session, match);
    } else if (controller.match !== match) {
      controller.update(match);
    }
  }

  #draw() {
    this.#analysis.draw();
    const controller = this.#controller;
    if (!controller || controller.session !== this.#session) return;
    if (controller.session.failure && !controller.session.isUnauthorized) return;
    controller.settings = { confirms: this.hasAttribute("confirm"), isShared: this.hasAttribute("shared-device") };
    if (!this.#view) {
      this.#view = new MatchView(controller);
      this.#root.replaceChildren(this.#view.node);
    }
    const wanted = this.getAttribute("orientation");
    this.#view.node.classList.remove("stale");
    this.#view.draw(controller, wanted === "first" || wanted === "second" ? wanted : (controller.seat ?? "first"));
    const { match, past } = controller;
    if (match !== this.#announced?.match || past !== this.#announced.past) {
      this.#announced = { match, past };
      this.#fire("turnwise-update", structuredClone(match));
    }
  }

  /**
   * Shows a sentence in place of the board.
   * @param {string} text
   */
  #say(text, role = "status") {
    this.#view = null;
    this.#root.replaceChildren(html("p", { class: "message", part: "message", role }, text));
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("turnwise-board")) customElements.define("turnwise-board", TurnwiseBoard);
