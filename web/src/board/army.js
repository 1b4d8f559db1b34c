/** @import { Choices, Game, Match, Seat } from "../types.js" */
import { SetupEditor } from "./setup-editor.js";

/**
 * A seat's army until it is confirmed. The draft lasts as long as the tab, and only an army that the player asks to
 * keep outlives that. A kept army belongs to one player, or else to one seat, so an opponent is never offered it.
 */
export class Army {
  text = "";
  /** The last army that the player changed by hand, which a suggestion does not replace. */
  handMade = "";
  /**
   * Null until there is an army, and in a game whose artwork does not say how to arrange one.
   * @type {SetupEditor | null}
   */
  editor = null;
  /** @type {Choices | null} */
  choices = null;

  #format;
  #seat;
  #draft;
  #kept;

  /**
   * @param {Game} game
   * @param {Match} match
   * @param {Seat} seat
   */
  constructor(game, match, seat) {
    this.#format = game.artwork.setup;
    this.#seat = seat;
    this.#draft = draftOf(match, seat);
    const { player } = match.seats[seat];
    this.#kept = new StoredText("localStorage", `army ${game.id} ${player ? `player ${player}` : seat}`);
    const [text = "", handMade = ""] = this.#draft.read().split("\n");
    this.handMade = handMade;
    if (text) this.use(text);
  }

  get kept() {
    return this.#kept.read();
  }

  /** @param {string} text */
  use(text) {
    const editor = this.#format && new SetupEditor(this.#format, this.#seat, text);
    if (editor && !editor.isWellFormed) return;
    this.text = text;
    this.editor = editor;
    this.choices = editor && { moves: null, origins: Object.keys(editor.board()) };
    this.#draft.write(`${text}\n${this.handMade}`);
  }

  /** @param {string} text */
  edit(text) {
    this.handMade = text;
    this.use(text);
  }

  /** @param {string[]} cells two */
  swap(cells) {
    this.editor?.swap(cells);
    if (this.editor) this.edit(this.editor.text());
  }

  /** @returns {boolean} whether the browser allowed it */
  keep() {
    return this.#kept.write(this.text);
  }

  forget() {
    this.#kept.write("");
  }
}

/**
 * Once the referee has the army, no copy of the secret stays in the tab.
 * @param {Match} match
 * @param {Seat} seat
 */
export function discardDraft(match, seat) {
  draftOf(match, seat).write("");
}

/**
 * @param {Match} match
 * @param {Seat} seat
 */
function draftOf(match, seat) {
  return new StoredText("sessionStorage", `draft ${match.id} ${seat}`);
}

/** An entry of the browser's storage, which a page's settings may forbid. */
class StoredText {
  #area;
  #key;

  /**
   * @param {"localStorage" | "sessionStorage"} area
   * @param {string} key
   */
  constructor(area, key) {
    this.#area = area;
    this.#key = `turnwise ${key}`;
  }

  read() {
    try {
      return window[this.#area].getItem(this.#key) ?? "";
    } catch {
      return "";
    }
  }

  /** @param {string} text empty to remove the entry */
  write(text) {
    try {
      if (text) window[this.#area].setItem(this.#key, text);
      else window[this.#area].removeItem(this.#key);
      return true;
    } catch {
      return false;
    }
  }
}
