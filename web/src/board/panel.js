/** @import { Action, Combat, Game, Seat } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { pieceDrawing } from "../shared/art.js";
import { html, setText } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { choices } from "./actions.js";
import { combatReport, statusText } from "./messages.js";
import { MoveRecord } from "./record.js";
import { Tray } from "./tray.js";

/** What stands beside the board: how things are, what can be done, and the moves so far. */
export class Panel {
  #headline = html("strong");
  #detail = html("span");
  #combats = html("div", { class: "combats" });
  #question = html("p", { class: "question" });
  #alert = html("p", { class: "alert", role: "alert" });
  #setupField = html("input", { "aria-label": "Your set-up", spellcheck: "false" });
  #buttons = html("div", { class: "actions", part: "actions" });
  #status = html(
    "div",
    { class: "status", part: "status", role: "status", tabindex: "-1" },
    html("p", { class: "status-text" }, this.#headline, " ", this.#detail),
    this.#combats,
    this.#question,
  );
  #losses = { first: new Tray(), second: new Tray() };
  #record;
  #combatsShown = "";

  /** @param {() => void} flip turns the board round */
  constructor(flip) {
    this.#record = new MoveRecord(flip);
    const losses = [this.#losses.first.node, this.#losses.second.node];
    const parts = [this.#status, this.#alert, this.#setupField, this.#buttons, ...losses, this.#record.node];
    this.node = html("div", { class: "panel", part: "panel" }, ...parts);
  }

  /** @param {Controller} controller */
  draw(controller) {
    const [headline, detail] = statusText(controller);
    const { question, actions } = choices(controller);
    const { outage } = controller.session;
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    setText(this.#question, question);
    setText(
      this.#alert,
      outage ? `${outage} Trying again${controller.sent ? "; your move is kept" : ""}…` : controller.notice,
    );
    this.#status.classList.toggle(
      "prominent",
      !controller.past && (controller.isOnTurn || controller.match.status !== "active"),
    );
    this.node.classList.toggle("asking", Boolean(question) || controller.state.phase === "setup");
    this.#record.node.hidden = controller.state.phase === "setup";
    this.#drawCombats(controller);
    this.#drawSetupField(controller);
    this.#drawActions(actions);
    for (const seat of /** @type {const} */ (["first", "second"])) {
      this.#losses[seat].draw(
        controller.game,
        seat,
        `${controller.game.seats[seat]}’s losses`,
        controller.state.captured?.[seat],
      );
    }
    this.#record.draw(controller);
  }

  /**
   * The attacks of the last two turns: a bot's reply comes with the outcome of the player's own.
   * @param {Controller} controller
   */
  #drawCombats({ game, match, state, sent, past }) {
    const turns = sent ? [] : match.history.slice(Math.max(0, state.ply - (past ? 1 : 2)), state.ply);
    const shown = JSON.stringify(turns);
    if (shown === this.#combatsShown) return;
    this.#combatsShown = shown;
    this.#combats.replaceChildren(...turns.flatMap(({ seat, combat }) => (combat ? duel(game, seat, combat) : [])));
  }

  /** @param {Controller} controller */
  #drawSetupField(controller) {
    this.#setupField.hidden = !controller.isArranging || Boolean(controller.game.artwork.setup);
    this.#setupField.value = controller.typedSetup;
    this.#setupField.oninput = () => {
      controller.typedSetup = this.#setupField.value;
    };
  }

  /**
   * Buttons that stay are kept, and the keyboard's focus with them.
   * @param {Action[]} actions
   */
  #drawActions(actions) {
    const hadFocus = this.#buttons.matches(":focus-within");
    const labels = actions.map(({ label }) => label);
    for (const button of this.#buttons.querySelectorAll("button")) {
      if (!labels.includes(button.textContent ?? "")) button.remove();
    }
    actions.forEach(({ label, primary, run }, i) => {
      let button = this.#buttons.querySelectorAll("button").item(i);
      if (button?.textContent !== label) {
        const fresh = html("button", { type: "button", part: "button", class: primary ? "primary" : "" }, label);
        button = this.#buttons.insertBefore(fresh, button);
      }
      button.onclick = run;
    });
    if (hadFocus && !this.#buttons.matches(":focus-within")) this.#status.focus({ preventScroll: true });
  }
}

/**
 * @param {Game} game
 * @param {Seat} seat the attacker's
 * @param {Combat} combat
 */
function duel(game, seat, combat) {
  const attacker = pieceDrawing(game.artwork, { seat, piece: combat.attacker });
  const defender = pieceDrawing(game.artwork, { seat: otherSeat(seat), piece: combat.defender });
  return html(
    "p",
    { class: "duel" },
    html("span", { class: combat.outcome === "won" ? "fighter" : "fighter fallen" }, attacker),
    html("span", { class: combat.outcome === "lost" ? "fighter" : "fighter fallen" }, defender),
    html("span", {}, combatReport(game, seat, combat)),
  );
}
