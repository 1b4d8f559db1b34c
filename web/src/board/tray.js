/** @import { Game, Seat } from "../types.js" */
import { pieceDrawing } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { kindName } from "./names.js";
import { say } from "./words.js";

/** A seat's pieces that are off the board, counted by kind. */
export class Tray {
  node = html("div", { class: "tray", part: "tray" });
  #shown = "";

  /**
   * @param {Game} game
   * @param {Seat} seat
   * @param {string} label
   * @param {Record<string, number>} counts
   */
  draw(game, seat, label, counts = {}) {
    const contents = JSON.stringify([seat, counts]);
    if (contents === this.#shown) return;
    this.#shown = contents;
    const groups = Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([piece, count]) => {
        const title = say("count", { count, piece: kindName(game, piece) });
        const figure = pieceDrawing(game.artwork, { seat, piece });
        return html("span", { role: "img", "aria-label": title, title }, figure, count > 1 ? `×${count}` : "");
      });
    this.node.replaceChildren(...(groups.length ? [html("span", { class: "tray-label" }, label), ...groups] : []));
  }
}
