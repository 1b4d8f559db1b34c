/** @import { Seat } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { html, setText } from "../shared/dom.js";
import { clockFace, playerName } from "./messages.js";
import { Tray } from "./tray.js";

const LOW_TIME_MS = 10_000;

/** A player's strip: name, pieces in hand and clock. */
export class PlayerBar {
  #swatch = html("span", { class: "swatch" });
  #name = html("bdi", { class: "name" });
  #role = html("span", { class: "role" });
  #hand = new Tray();
  #clock = html("span", { class: "clock", part: "clock", role: "timer" });

  node = html(
    "div",
    { class: "player-bar", part: "player" },
    html("div", { class: "who" }, this.#swatch, this.#name, this.#role),
    this.#hand.node,
    this.#clock,
  );

  /**
   * @param {Controller} controller
   * @param {Seat} seat
   */
  draw(controller, seat) {
    const { game, match, state } = controller;
    const name = playerName(game, match, seat);
    const roles = [name === game.seats[seat] ? "" : game.seats[seat], seat === controller.seat ? "you" : ""];
    const isOnTurn = controller.sent ? seat !== controller.seat : state.toMove.includes(seat);
    setText(this.#name, name);
    setText(this.#role, roles.filter(Boolean).join(", "));
    this.#name.title = name;
    this.#swatch.style.background = `var(--turnwise-${seat}, ${game.artwork.colours[seat]})`;
    this.node.classList.toggle("on-turn", isOnTurn && match.status === "active");
    this.#hand.draw(game, seat, "In hand", state.inHand?.[seat]);
    this.tick(controller, seat);
  }

  /**
   * @param {Controller} controller
   * @param {Seat} seat
   */
  tick({ game, match, session }, seat) {
    const deadline = match.status === "active" && match.clock?.deadline?.[seat];
    const ms = deadline ? Date.parse(deadline) - session.now() : match.clock?.remainingMs?.[seat];
    this.#clock.hidden = typeof ms !== "number";
    if (typeof ms !== "number") return;
    setText(this.#clock, clockFace(ms));
    this.#clock.setAttribute("aria-label", `${game.seats[seat]}’s clock`);
    this.#clock.classList.toggle("running", Boolean(deadline));
    this.#clock.classList.toggle("low", Boolean(deadline) && ms < LOW_TIME_MS);
  }
}
