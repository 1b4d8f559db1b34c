/** @import { Seat } from "../types.js" */
/** @import { Table } from "./table.js" */
import { html, setText } from "../shared/dom.js";
import { Tray } from "./tray.js";
import { clockFace, playerName } from "./words.js";

const LOW_TIME_MS = 10_000;

/** A player's strip: name, pieces in hand and clock. */
export class Plate {
  #swatch = html("span", { class: "swatch" });
  #name = html("bdi", { class: "name" });
  #role = html("span", { class: "role" });
  #hand = new Tray();
  #clock = html("span", { class: "clock", part: "clock", role: "timer" });

  node = html(
    "div",
    { class: "plate", part: "player" },
    html("div", { class: "who" }, this.#swatch, this.#name, this.#role),
    this.#hand.node,
    this.#clock,
  );

  /**
   * @param {Table} table
   * @param {Seat} seat
   */
  draw(table, seat) {
    const { game, match, state } = table;
    const name = playerName(game, match, seat);
    const roles = [name === game.seats[seat] ? "" : game.seats[seat], seat === table.seat ? "you" : ""];
    const isOnTurn = table.sent ? seat !== table.seat : state.toMove.includes(seat);
    setText(this.#name, name);
    setText(this.#role, roles.filter(Boolean).join(", "));
    this.#name.title = name;
    this.#swatch.style.background = `var(--turnwise-${seat}, ${game.artwork.colours[seat]})`;
    this.node.classList.toggle("on-turn", isOnTurn && match.status === "active");
    this.#hand.draw(game, seat, "In hand", state.inHand?.[seat]);
    this.tick(table, seat);
  }

  /**
   * @param {Table} table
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
