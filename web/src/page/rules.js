/** @import { Game } from "../types.js" */
import { pieceDrawing } from "../shared/art.js";
import { html, titled } from "../shared/dom.js";

/**
 * A game's rules in brief, with a key to its pieces.
 * @param {Game} game
 */
export function rulesOf({ rules, pieces, artwork }) {
  const key = pieces.map((piece) => {
    const words = [html("strong", {}, titled(piece)), html("small", {}, artwork.pieces[piece].note ?? "")];
    return html("li", {}, pieceDrawing(artwork, { seat: "first", piece }), html("span", {}, ...words));
  });
  return html(
    "div",
    { class: "rules" },
    html("div", {}, ...rules.map((paragraph) => html("p", {}, paragraph))),
    pieces.length > 1 ? html("ul", { class: "key", "aria-label": "Pieces" }, ...key) : "",
  );
}
