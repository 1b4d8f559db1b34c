/** @import { Artwork, Cell, Piece, Seat } from "../types.js" */
import { drawing } from "./dom.js";

/**
 * The centre of a cell, in the artwork's units.
 * @param {Artwork} artwork
 * @param {Cell} cell
 * @param {Seat} bottom
 */
export function centreOf({ layout }, cell, bottom) {
  const x = layout.columns[cell.x];
  const y = layout.rows[cell.y];
  return bottom === "first" ? { x, y } : { x: layout.width - x, y: layout.height - y };
}

/**
 * A piece in its owner's colour, with a mark if the enemy knows what it is or has seen it move.
 * @param {Artwork} artwork
 * @param {Piece} piece
 */
export function pieceMarkup({ pieces, marks, colours }, { seat, piece, moved, revealed }) {
  const figure = pieces[piece ?? "unknown"] ?? pieces.unknown;
  const mark = revealed ? marks.revealed : moved && !piece ? marks.moved : "";
  return `<g data-theme="${seat}" color="${colours[seat]}">${figure.svg}${mark}</g>`;
}

/**
 * A seat's colour in CSS, which a site may replace.
 * @param {Artwork} artwork
 * @param {Seat} seat
 */
export function seatColour({ colours }, seat) {
  return `var(--turnwise-${seat}, ${colours[seat]})`;
}

/**
 * A drawing the size of one cell.
 * @param {Artwork} artwork
 * @param {string} markup
 */
export function cellDrawing({ layout: { cellWidth, cellHeight } }, markup) {
  return themed(drawing(`${-cellWidth / 2} ${-cellHeight / 2} ${cellWidth} ${cellHeight}`, markup));
}

/**
 * @param {Artwork} artwork
 * @param {Piece} piece
 */
export function pieceDrawing(artwork, piece) {
  return cellDrawing(artwork, pieceMarkup(artwork, piece));
}

/**
 * @param {Artwork} artwork
 * @param {Seat} bottom
 * @param {string} markup what lies on the board
 */
export function boardDrawing({ layout, boards }, bottom, markup = "") {
  return themed(drawing(`0 0 ${layout.width} ${layout.height}`, boards[bottom] + markup));
}

/**
 * Lets `--turnwise-NAME` replace the colour of each part marked `data-theme="NAME"`.
 * @param {SVGSVGElement} svg
 */
function themed(svg) {
  for (const part of /** @type {NodeListOf<SVGElement>} */ (svg.querySelectorAll("[data-theme]"))) {
    const paint = ["color", "fill", "stroke"].find((name) => (part.getAttribute(name) ?? "none") !== "none");
    if (paint) part.style.setProperty(paint, `var(--turnwise-${part.dataset.theme}, ${part.getAttribute(paint)})`);
  }
  return svg;
}
