/** @import { Action, Game, Piece } from "../types.js" */
import { pieceDrawing } from "../shared/art.js";
import { html, setText, titled } from "../shared/dom.js";
import { Buttons } from "./buttons.js";
import { kindName } from "./names.js";
import { say, term } from "./words.js";

/** What goes with the move in hand: the guide to its piece, what to do next, and why a click was refused. */
export class Prompt {
  #game;
  #guide = html("div", { class: "guide", part: "guide" });
  #text = html("p", { class: "instruction" });
  #refusal = html("p", { class: "alert" });
  #words = html("div", { "aria-live": "polite", tabindex: "-1" }, this.#refusal, this.#guide, this.#text);
  #buttons = new Buttons(this.#words);
  /** @type {string | undefined} */
  #shown;

  /**
   * @param {Game} game
   * @param {HTMLElement} tool a control of the board's own, such as its zoom
   */
  constructor(game, tool) {
    this.#game = game;
    this.node = html("div", { class: "prompt", part: "prompt" }, this.#words, this.#buttons.node, tool);
  }

  /** @param {{ piece?: Piece, text: string, refusal: string, actions: Action[] }} content */
  draw({ piece, text, refusal, actions }) {
    setText(this.#text, text);
    setText(this.#refusal, refusal);
    this.#buttons.draw(actions);
    this.#guide.hidden = Boolean(text) || !this.#game.guide;
    this.node.classList.toggle("urgent", Boolean(text || refusal || (piece && this.#game.guide)));
    const shown = `${piece?.seat} ${piece?.piece}`;
    if (shown !== this.#shown) this.#guide.replaceChildren(...this.#entry(piece));
    this.#shown = shown;
  }

  /** @param {Piece | undefined} piece */
  #entry(piece) {
    const { artwork, guide } = this.#game;
    const entry = guide?.[piece?.piece ?? ""];
    if (!piece || !entry) return [html("p", {}, say("guideInvitation"))];
    const parts = [
      html("p", { class: "guide-name" }, pieceDrawing(artwork, piece), titled(term(piece.piece ?? "", entry.name))),
      html("p", {}, term(entry.text)),
    ];
    if (!entry.becomes) return parts;
    const promoted = pieceDrawing(artwork, { seat: piece.seat, piece: entry.becomes });
    return [
      ...parts,
      html("p", { class: "guide-next" }, promoted, say("becomes", { piece: kindName(this.#game, entry.becomes) })),
    ];
  }
}
