/** @import { Game, Match } from "../types.js" */
import boardCss from "bundled/board.css";
import { Api } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { Controller } from "./controller.js";
import { Session } from "./session.js";
import { View } from "./view.js";

const TICK_MS = 250;

const boardStyles = new CSSStyleSheet();
boardStyles.replaceSync(boardCss);

/** `<turnwise-board api match token orientation>`; see docs/board.md. */
class TurnwiseBoard extends HTMLElement {
  static observedAttributes = ["api", "match", "token", "orientation"];

  #root = this.attachShadow({ mode: "open" });
  /** @type {Session | null} */
  #session = null;
  /** @type {Controller | null} */
  #controller = null;
  /** @type {View | null} */
  #view = null;
  /** @type {Game | null} */
  #game = null;
  #ticker = 0;
  #isRestarting = false;
  /**
   * What `turnwise-update` was last fired for.
   * @type {Pick<Controller, "match" | "past"> | null}
   */
  #announced = null;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [boardStyles];
  }

  connectedCallback() {
    this.#ticker = setInterval(() => this.#view?.tick(), TICK_MS);
    this.#restartSoon();
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
    this.#session?.close();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "orientation") this.#draw();
    else this.#restartSoon();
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
    if (!id) {
      this.#say("No match is given.");
      return;
    }
    // With a new token for the same match, the board stays up, but takes no input until it is known who is looking.
    if (this.#view && id === this.#controller?.match.id) this.#view.node.classList.add("stale");
    else this.#say("Loading the match…");
    const base = this.getAttribute("api")?.trim() || new URL("..", import.meta.url).href;
    const api = new Api(base, (call) => this.#fire("turnwise-request", call));
    this.#session = new Session(api, id, this.getAttribute("token")?.trim() || null, () => this.#follow());
    this.#session.open(this.#game);
  }

  #follow() {
    const session = this.#session;
    if (!session) return;
    const { game, match, failure, outage } = session;
    if (failure) {
      this.#say(`This match cannot be shown: ${failure}`, "alert");
      this.#fire("turnwise-error", { message: failure });
    } else if (!game || !match) {
      this.#say(outage ? `${outage} Trying again…` : "Loading the match…");
    } else {
      this.#game = game;
      this.#seat(session, game, match);
      this.#draw();
    }
  }

  /**
   * Keeps the controller, and with it a half-made set-up, when a token is merely renewed.
   * @param {Session} session
   * @param {Game} game
   * @param {Match} match
   */
  #seat(session, game, match) {
    if (this.#controller?.match.id === match.id && this.#controller.match.viewer === match.viewer) {
      this.#controller.session = session;
      this.#controller.update(match);
    } else {
      this.#controller = new Controller(session, game, match, () => this.#draw());
    }
  }

  #draw() {
    const controller = this.#controller;
    if (!controller || controller.session !== this.#session || controller.session.failure) return;
    if (!this.#view) {
      this.#view = new View(controller);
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
