/** @import { Game, Seat } from "../types.js" */
/** @import { Table } from "./table.js" */
import { pieceDrawing } from "../shared/art.js";
import { html, setText } from "../shared/dom.js";
import { clockFace, playerName } from "./words.js";

const LOW_TIME_MS = 10_000;

/** A player's strip: name, clock, and pieces in hand and lost. */
export class Plate {
  #swatch = html("span", { class: "swatch" });
  #name = html("bdi", { class: "name" });
  #role = html("span", { class: "role" });
  #trays = html("div", { class: "trays" });
  #clock = html("span", { class: "clock", part: "clock", role: "timer" });
  #trayContents = "";

  node = html(
    "div",
    { class: "plate", part: "player" },
    html("div", { class: "who" }, this.#swatch, this.#name, this.#role),
    this.#trays,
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

    const contents = JSON.stringify([seat, state.inHand?.[seat], state.captured?.[seat]]);
    if (contents !== this.#trayContents) {
      this.#trayContents = contents;
      this.#trays.replaceChildren(
        ...tray(game, seat, "In hand", state.inHand?.[seat]),
        ...tray(game, seat, "Lost", state.captured?.[seat]),
      );
    }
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

/**
 * @param {Game} game
 * @param {Seat} seat
 * @param {string} label
 * @param {Record<string, number>} counts
 */
function tray(game, seat, label, counts = {}) {
  const heaps = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([piece, count]) => {
      const title = `${count} × ${piece.replaceAll("-", " ")}`;
      const figure = pieceDrawing(game.artwork, { seat, piece });
      return html("span", { role: "img", "aria-label": title, title }, figure, count > 1 ? String(count) : "");
    });
  return heaps.length ? [html("span", { class: "tray-label" }, label), ...heaps] : [];
}
