/** @import { Seat } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { seatColour } from "../shared/art.js";
import { html, setText } from "../shared/dom.js";
import { clockFace, readClock } from "./clock.js";
import { seatName } from "./names.js";
import { tallyText } from "./stones/count.js";
import { Tray } from "./tray.js";
import { say } from "./words.js";

const LOW_TIME_MS = 10_000;

/** A player's strip: name, pieces in hand and clock. */
export class PlayerBar {
  #swatch = html("span", { class: "swatch" });
  #name = html("bdi", { class: "name" });
  #role = html("span", { class: "role" });
  #tally = html("span", { class: "tally" });
  #hand = new Tray();
  #clockNote = html("span", { class: "clock-note" });
  #clock = html("span", { class: "clock", part: "clock", role: "timer" });

  node = html(
    "div",
    { class: "player-bar", part: "player" },
    html("div", { class: "who" }, this.#swatch, this.#name, this.#role, this.#tally),
    this.#hand.node,
    html("div", { class: "time" }, this.#clock, this.#clockNote),
  );

  /**
   * @param {Controller} controller
   * @param {Seat} seat
   */
  draw(controller, seat) {
    const { game, match, state, settings } = controller;
    const { name: given, player, bot, rating } = match.seats[seat];
    const side = seatName(game, seat);
    const name =
      given?.trim() || player || (bot ? say(bot.level ? "botLevel" : "bot", { level: bot.level ?? 0 }) : side);
    const roles = [
      name !== side && side,
      seat === controller.seat && !settings.isShared && say("you"),
      rating && `${rating.before} → ${rating.after}`,
    ];
    const isOnTurn = controller.sent ? seat !== controller.seat : state.toMove.includes(seat);
    setText(this.#name, name);
    setText(this.#role, roles.filter(Boolean).join(", "));
    if (game.artwork.stones) setText(this.#tally, tallyText(state, match.options, seat));
    this.#name.title = name;
    this.#swatch.style.background = seatColour(game.artwork, seat);
    this.#clock.setAttribute("aria-label", say("clock", { seat: side }));
    this.node.classList.toggle("on-turn", isOnTurn && match.status === "active");
    this.#hand.draw(game, seat, say("inHand"), state.inHand?.[seat]);
    this.tick(controller, seat);
  }

  /**
   * @param {Controller} controller
   * @param {Seat} seat
   */
  tick({ match, session }, seat) {
    const reading = readClock(match, seat, session.now());
    this.#clock.hidden = !reading;
    setText(this.#clockNote, reading?.note ?? "");
    if (!reading) return;
    setText(this.#clock, clockFace(reading.ms));
    this.#clock.classList.toggle("running", reading.isRunning);
    this.#clock.classList.toggle("low", reading.isRunning && reading.ms < LOW_TIME_MS);
  }
}
