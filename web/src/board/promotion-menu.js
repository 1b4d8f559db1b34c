/** @import { Game, Route, Seat } from "../types.js" */
/** @import { Grid } from "./grid.js" */
import { pieceDrawing } from "../shared/art.js";
import { html, titled } from "../shared/dom.js";
import { kindName } from "./names.js";
import { say } from "./words.js";

/** The pieces that a move may end as, in a column that hangs from its last cell. */
export class PromotionMenu {
  #game;
  #grid;
  #node = html("div", { class: "promotion" });
  /** @type {HTMLElement | undefined} */
  #cell;

  /**
   * @param {Game} game
   * @param {Grid} grid
   * @param {() => void} cancel
   */
  constructor(game, grid, cancel) {
    this.#game = game;
    this.#grid = grid;
    this.#node.onclick = ({ target }) => target === this.#node && cancel();
    this.#node.onkeydown = ({ key }) => {
      if (key === "Escape") cancel();
    };
  }

  /**
   * @param {Route[]} routes none to close the menu
   * @param {Seat | undefined} seat
   * @param {(route: Route) => void} choose
   */
  draw(routes, seat, choose) {
    const cell = this.#grid.cells.get(routes[0]?.steps.at(-1)?.cell ?? "");
    if (cell === this.#cell) return;
    if (this.#node.matches(":focus-within")) this.#cell?.focus({ preventScroll: true });
    this.#cell = cell;
    if (!cell || !seat) return this.#node.remove();

    /** @param {Route} route */
    const rank = ({ move }) => this.#game.pieces.indexOf(move.choice ?? "");
    const buttons = routes
      .toSorted((a, b) => rank(a) - rank(b))
      .map((route) => {
        const piece = route.move.choice;
        const name = titled(kindName(this.#game, piece));
        const figure = pieceDrawing(this.#game.artwork, { seat, piece });
        const button = html("button", { type: "button", "aria-label": name, title: name }, figure);
        button.onclick = () => choose(route);
        return button;
      });
    const column = html("div", { role: "group", "aria-label": say("choosePromotion") }, ...buttons);
    const { left, top } = cell.style;
    const hangsDown = Number.parseFloat(top) < 50;
    const upright = { bottom: `calc(100% - ${top} - var(--cell-height))`, flexDirection: "column-reverse" };
    Object.assign(column.style, { left }, hangsDown ? { top } : upright);
    this.#node.replaceChildren(column);
    this.#grid.node.append(this.#node);
    buttons[0].focus({ preventScroll: true });
  }
}
