/** @import { Action, BoardHost, Choices, Game, Marks, Route, Scene } from "../types.js" */
import { titled } from "../shared/dom.js";
import { Grid } from "./grid.js";
import { listenTo } from "./input.js";
import { boardAfter, isAttack, pathOf } from "./moves.js";
import { kindName, movingPart } from "./names.js";
import { Picker } from "./picker.js";
import { PromotionMenu } from "./promotion-menu.js";
import { Prompt } from "./prompt.js";
import { say, term } from "./words.js";
import { Zoom } from "./zoom.js";

/** A position to look at and to choose a move on. It knows no rules, no match and no server. */
export class BoardView {
  #game;
  #host;
  #grid;
  #zoom;
  #menu;
  #prompt;
  /** @type {Scene | undefined} */
  #scene;
  #picker = new Picker(null);
  /**
   * A chosen move that waits for the player's confirmation.
   * @type {Route | null}
   */
  #held = null;
  /** The cell whose piece the guide describes. */
  #inspected = "";
  /** Why the last click did nothing. */
  #refusal = "";
  /** Clicks are taken in order, though one may have to wait for its cell's moves. */
  #clicks = Promise.resolve();

  /**
   * @param {Game} game
   * @param {BoardHost} host
   */
  constructor(game, host) {
    this.#game = game;
    this.#host = host;
    this.#grid = new Grid(game);
    this.#zoom = new Zoom(this.#grid);
    this.#menu = new PromotionMenu(game, this.#grid, () => this.cancel());
    this.#prompt = new Prompt(game, this.#zoom.button);
    /** The board. */
    this.node = this.#zoom.node;
    /** The words and buttons that go with the move in hand, for the owner to place near the board. */
    this.prompt = this.#prompt.node;
    listenTo(this.#grid, {
      choose: (cell) => this.#enqueue(() => this.#choose(cell)),
      lift: (cell) => this.#enqueue(() => this.#lift(cell)),
      drop: (cell) => this.#enqueue(() => this.#drop(cell)),
      cancel: () => this.cancel(),
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (scene.choices !== this.#scene?.choices || scene.state.ply !== this.#scene.state.ply) {
      this.#picker = new Picker(scene.choices);
      this.#held = null;
      this.#inspected = this.#refusal = "";
    }
    this.#scene = scene;
    this.#redraw();
  }

  /** Puts down the piece in hand. */
  cancel() {
    this.#picker.cancel();
    this.#held = null;
    this.#inspected = this.#refusal = "";
    this.#redraw();
  }

  /** @param {() => Promise<void> | void} gesture */
  #enqueue(gesture) {
    this.#clicks = this.#clicks.then(gesture).catch(reportError);
  }

  /** @param {string} cell */
  async #lift(cell) {
    if (this.#held || cell !== pathOf(this.#picker.steps()).at(-1)) {
      this.cancel();
      await this.#choose(cell);
    }
  }

  /** @param {string} cell */
  async #drop(cell) {
    if (this.#picker.accepts(cell)) await this.#grid.withoutSliding(() => this.#choose(cell));
    else this.#refuseTarget(cell);
  }

  /** @param {string} cell */
  async #choose(cell) {
    const picker = this.#picker;
    if (this.#held) return this.cancel();
    if (cell === this.#stopCell()) return this.#settle(picker.complete()[0]);
    if (picker.awaits(cell)) return this.#refuseTarget(cell);
    const isNext = picker.accepts(cell);
    this.#refusal = "";
    if (!isNext) this.#refuse(cell);
    picker.pick(cell);
    if (!isNext) this.#inspected = cell === this.#inspected && picker.path.length === 0 ? "" : cell;
    if (!isNext && picker.path.length) this.#zoom.approach(cell);
    if (picker.isWaiting) {
      this.#redraw();
      picker.learn(await this.#host.movesFrom(cell));
      if (picker.isWaiting) picker.cancel();
    }
    const route = picker === this.#picker && picker.settled();
    if (route) this.#settle(route);
    else this.#redraw();
  }

  /** @param {Route} route */
  #settle(route) {
    if (this.#scene?.confirm && this.#held !== route) {
      this.#held = route;
    } else {
      this.#held = null;
      this.#inspected = "";
      this.#picker.cancel();
      this.#zoom.retreat();
      this.#host.play(route);
    }
    this.#redraw();
  }

  /** The cell that ends the move if it is chosen again. */
  #stopCell() {
    const picker = this.#picker;
    const mayStop = picker.path.length > 1 && picker.complete().length === 1 && !this.#held;
    return mayStop ? pathOf(picker.steps()).at(-1) : undefined;
  }

  /**
   * Says why a cell that is no next step will not do, unless it starts another move.
   * @param {string} cell
   */
  #refuse(cell) {
    if (!this.#scene) return;
    const { state, choices, seat, isArranging } = this.#scene;
    const { path, origins } = this.#picker;
    const piece = state.board[cell];
    if (path.length && (isArranging || piece?.seat !== seat)) {
      this.#refuseTarget(cell);
    } else if (piece && seat && !origins.has(cell)) {
      const values = { piece: kindName(this.#game, piece.piece), cell };
      // Where there is a guide, any piece is worth a click.
      if (!choices || piece.seat !== seat) {
        this.#refusal = this.#game.guide ? "" : say(choices ? "notYourPiece" : "notYourTurn");
      } else {
        this.#refusal = say(state.check ? "noMoveInCheck" : mustCapture(choices) ? "mustCapture" : "noMove", values);
      }
    }
  }

  /**
   * Says at once that the piece in hand cannot go to a cell, and then by which rule if the host can find out.
   * @param {string} cell
   */
  #refuseTarget(cell) {
    const picker = this.#picker;
    const [from, second] = picker.path;
    if (!from || cell === from) return;
    const word = picker.awaits(cell) ? "notYet" : second || !this.#scene?.state.board[from] ? "notMarked" : "cannotGo";
    const plain = say(word, { piece: kindName(this.#game, this.#scene?.state.board[from]?.piece), cell });
    this.#refusal = plain;
    this.#redraw();
    if (word !== "cannotGo") return;
    this.#host.explain?.([from, cell]).then((rule) => {
      if (!rule || this.#refusal !== plain) return;
      this.#refusal = rule;
      this.#redraw();
    });
  }

  #redraw() {
    const scene = this.#scene;
    if (!scene) return;
    const { state, pending, bottom } = scene;
    const chosen = pending ?? this.#held;
    const steps = chosen?.steps ?? this.#picker.steps();
    const last = steps.length > 1 ? [] : (state.lastMove?.steps ?? []);
    const isUndecided = chosen && !chosen.move.captured && isAttack(state, steps);
    // Where a move took a detour, or is lost among many cells, its line is drawn.
    const traced = [steps, last].filter((route) => route.length > 2 || this.#grid.isDense || isUndecided);
    this.#grid.draw({
      board: boardAfter(this.#game, state, steps),
      bottom: this.#game.turnsBoard ? bottom : "first",
      marks: this.#marks(scene),
      arrows: [
        ...traced.map((route) => ({ steps: route, kind: "trace" })),
        ...((steps.length < 2 && scene.arrows) || []),
      ],
      travelled: steps.length ? null : state.lastMove,
    });
    this.#grid.node.setAttribute("aria-busy", String(this.#picker.isWaiting));
    this.#grid.node.classList.toggle("arranging", Boolean(scene.isArranging));
    this.#grid.node.classList.toggle(
      "pointing",
      Boolean(this.#refusal) && !scene.isArranging && (state.check || mustCapture(scene.choices)),
    );
    this.#drawPrompt(scene);
  }

  /**
   * @param {Scene} scene
   * @returns {Marks}
   */
  #marks({ state, pending, marks }) {
    const picker = this.#picker;
    const isChoosing = !pending && !this.#held;
    const next = isChoosing ? picker.next() : [];
    const origins = isChoosing ? [...picker.origins] : [];
    const mover = picker.path.length > 1 && next.some(({ kind }) => kind === "leg") && pathOf(picker.steps()).at(-1);
    const isUnderWay = Boolean(pending) || picker.path.length > 1 || picker.steps()[0]?.kind === "placement";
    /** @param {boolean} removes */
    const nextCells = (removes) => next.filter(({ kind }) => (kind === "removal") === removes).map(({ cell }) => cell);
    return {
      fog: state.visible ? this.#game.cells.map(({ id }) => id).filter((id) => !state.visible?.includes(id)) : [],
      last: (pending ?? state.lastMove)?.steps.map(({ cell }) => cell),
      check: state.checkedCell && !isUnderWay ? [state.checkedCell] : [],
      movable: mover ? [mover] : isUnderWay ? [] : origins.filter((cell) => state.board[cell]),
      selected:
        picker.path.length || !this.#game.guide ? picker.path : [this.#inspected].filter((id) => state.board[id]),
      stop: [this.#stopCell() ?? ""],
      target: picker.path.length ? nextCells(false) : origins.filter((cell) => !state.board[cell]),
      removable: nextCells(true),
      ...marks,
      ...(isUnderWay && { hint: [] }),
    };
  }

  /** @param {Scene} scene */
  #drawPrompt({ state, pending }) {
    const picker = this.#picker;
    const held = this.#held;
    const complete = pending || held ? [] : picker.complete();
    const isPromotion =
      complete.length > 1 && complete.every(({ move }) => this.#game.pieces.includes(move.choice ?? ""));
    const piece = state.board[picker.path[0] ?? this.#inspected];
    this.#menu.draw(isPromotion ? complete : [], piece?.seat, (route) => this.#settle(route));

    /** @type {Action[]} */
    const actions = (isPromotion ? [] : complete).map((route) => ({
      label: this.#stopCell() ? say("stop") : titled(term(route.move.choice ?? route.move.move)),
      primary: true,
      run: () => this.#settle(route),
    }));
    const instruction = held ? say("askMove", { move: held.move.move }) : isPromotion ? "" : this.#instruction();
    if (held) actions.push({ label: say("confirmMove"), primary: true, run: () => this.#settle(held) });
    if (instruction) actions.push({ label: say("cancel"), run: () => this.cancel() });
    const part = picker.path.length === 1 && movingPart(this.#game, piece?.piece);
    this.#prompt.draw({
      piece: instruction ? undefined : piece,
      text: instruction || (part ? say("partMoves", { part, piece: kindName(this.#game, piece.piece) }) : ""),
      refusal: this.#refusal,
      actions,
    });
  }

  #instruction() {
    const picker = this.#picker;
    const kinds = new Set(picker.next().map(({ kind }) => kind));
    const [mayRemove, mayGoOn] = [kinds.has("removal"), kinds.has("leg")];
    if (this.#stopCell()) return say(mayRemove ? (mayGoOn ? "stopShootOrGoOn" : "stopOrShoot") : "stopOrGoOn");
    if (mayRemove && !mayGoOn) return say("remove");
    return picker.path.length > 1 ? say("goOn") : "";
  }
}

/** @param {Choices | null} choices */
function mustCapture(choices) {
  return Boolean(choices?.moves?.every(({ captured }) => captured?.length));
}
