/** @import { Action, BoardHost, Game, Marks, Move, Scene } from "../../types.js" */
/** @import { Direction } from "./points.js" */
import { html } from "../../shared/dom.js";
import { action } from "../actions.js";
import { iconButton } from "../buttons.js";
import { Grid } from "../grid.js";
import { listenTo } from "../input.js";
import { boardAfter } from "../moves.js";
import { moveText } from "../names.js";
import { Prompt } from "../prompt.js";
import { say } from "../words.js";
import { DIRECTIONS, nextPoint } from "./points.js";

/** A finger misses points that are closer together than this. */
const SAFE_PX = 32;

const ARROWS = /** @type {const} */ ([
  ["left", "M15 6l-6 6 6 6"],
  ["up", "M6 15l6-6 6 6"],
  ["down", "M6 9l6 6 6-6"],
  ["right", "M9 6l6 6-6 6"],
]);

/** What `BoardView` is to other games, for Go: a move is one point or a pass, and at the end chains are marked dead. */
export class StoneBoard {
  #game;
  #host;
  #grid;
  #prompt;
  #arrows = html(
    "div",
    { class: "nudge" },
    ...ARROWS.map(([word, path]) => iconButton(say(word), path, () => this.#nudge(DIRECTIONS[word]))),
  );
  /** @type {Scene | undefined} */
  #scene;
  /**
   * A chosen move that waits for the player's confirmation.
   * @type {Move | undefined}
   */
  #held;
  /** Why the last click did nothing. */
  #refusal = "";

  /**
   * @param {Game} game
   * @param {BoardHost} host
   */
  constructor(game, host) {
    this.#game = game;
    this.#host = host;
    this.#grid = new Grid(game);
    this.#prompt = new Prompt(game, this.#arrows);
    this.node = html("div", { class: "viewport" }, this.#grid.node);
    this.prompt = this.#prompt.node;
    listenTo(this.#grid, { choose: (point) => this.#choose(point), cancel: () => this.#hold(undefined) });
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (scene.choices !== this.#scene?.choices || scene.state.ply !== this.#scene.state.ply) {
      this.#held = undefined;
      this.#refusal = "";
    }
    this.#scene = scene;
    this.#redraw();
  }

  /** @param {string} point */
  #choose(point) {
    if (!this.#scene) return;
    const { state, seat, choices, isMarking } = this.#scene;
    const move = this.#legal(point);
    const values = { cell: moveText(this.#game, point) };
    if (isMarking) {
      if (state.board[point]) this.#host.toggleDead(point);
    } else if (move) {
      this.#select(move);
    } else if (seat && !choices) {
      this.#refuse(say("notYourTurn"));
    } else if (seat && state.board[point]) {
      this.#refuse(say("pointTaken", values));
    } else if (seat) {
      const plain = say("cannotPlace", values);
      this.#refuse(plain);
      this.#host.explain?.([point]).then((rule) => rule && this.#refusal === plain && this.#refuse(rule));
    }
  }

  /**
   * A second tap never confirms: it is as likely to be a try for the next point.
   * @param {Move} move
   */
  #select(move) {
    if (this.#isCramped() || this.#scene?.confirm) this.#hold(move);
    else this.#play(move);
  }

  /** @param {Move} move */
  #play(move) {
    this.#hold(undefined);
    this.#host.play({ move, steps: move.steps });
  }

  /** @param {Move | undefined} move */
  #hold(move) {
    this.#held = move;
    this.#refuse("");
  }

  /** @param {string} refusal */
  #refuse(refusal) {
    this.#refusal = refusal;
    this.#redraw();
  }

  /**
   * Takes the held stone to the next point on which it may be played.
   * @param {Direction} direction
   */
  #nudge(direction) {
    let point = this.#held?.move;
    do point = point && nextPoint(this.#game, point, direction);
    while (point && !this.#legal(point));
    if (point) this.#hold(this.#legal(point));
  }

  /** @param {string} text */
  #legal(text) {
    return this.#scene?.choices?.moves?.find(({ move }) => move === text);
  }

  #isCramped() {
    const spacing = this.node.offsetWidth / this.#game.artwork.layout.columns.length;
    return spacing < SAFE_PX && matchMedia("(any-pointer: coarse)").matches;
  }

  #redraw() {
    const scene = this.#scene;
    if (!scene) return;
    const { state, pending, choices, isMarking } = scene;
    const [aim] = this.#held?.steps ?? [];
    // A held stone captures nothing yet, or the board would flicker as it is moved about.
    const steps = aim ? [{ ...aim, changes: { [aim.cell]: aim.changes[aim.cell] } }] : (pending?.steps ?? []);
    const marks = { ...this.#marks(scene), aimed: aim ? [aim.cell] : [] };
    this.#grid.draw({ board: boardAfter(this.#game, state, steps), bottom: "first", marks, arrows: [] });
    this.#grid.node.dataset.input = isMarking ? "marking" : choices?.moves?.length ? state.toMove[0] : "";
    this.#arrows.hidden = !aim;
    this.#prompt.draw({
      text: this.#held ? say(aim ? "askMove" : "askPass", { move: moveText(this.#game, this.#held.move) }) : "",
      refusal: this.#refusal,
      actions: this.#actions(scene),
    });
  }

  /**
   * @param {Scene} scene
   * @returns {Marks}
   */
  #marks({ state: { board, lastMove, scoring }, pending, choices, marks }) {
    const legal = new Set(choices?.origins);
    const empty = choices?.moves?.length ? this.#game.cells.map(({ id }) => id).filter((id) => !board[id]) : [];
    return {
      last: (pending ?? lastMove)?.steps.map(({ cell }) => cell),
      banned: empty.filter((point) => !legal.has(point)),
      dead: scoring?.dead,
      firstTerritory: scoring?.territory.first,
      secondTerritory: scoring?.territory.second,
      ...marks,
    };
  }

  /**
   * @param {Scene} scene
   * @returns {Action[]}
   */
  #actions({ state, seat, pending }) {
    const held = this.#held;
    if (held)
      return [action("cancel", () => this.#hold(undefined)), action("confirmMove", () => this.#play(held), true)];
    const pass = this.#legal("pass");
    // The button keeps its place, and the keyboard's focus, through the opponent's turn.
    const isPlaying = state.phase === "play" && (seat || pending);
    return isPlaying ? [{ ...action("pass", () => pass && this.#select(pass)), isDisabled: !pass }] : [];
  }
}
