/** @import { Game, Match, Move, Route, State, Step, Turn } from "../../types.js" */
/** @import { Api } from "../../shared/api.js" */
/** @import { TreeNode } from "./tree.js" */
import { ApiError } from "../../shared/api.js";
import { fetchGame } from "../session.js";
import { withChainToggled } from "../stones/points.js";
import { say, term } from "../words.js";
import { treeOf } from "./tree.js";

/** @typedef {{ move: string, score: number, forcedWinIn: number | null, continuation: string[] }} Appraisal */
/** @typedef {Appraisal & { labels: string[], steps: Step[] }} EngineLine */
/** @typedef {{ game: Game, options: Match["options"], record: string, format: string, root: TreeNode, start: State }} OpenRecord */

const ENGINE_MS = 1500;
const CONTINUATION_SHOWN = 5;
const MEDIA_TYPES = { sgf: "application/x-go-sgf", pgn: "application/x-chess-pgn", pdn: "application/x-pdn" };

/** A record that is being browsed and added to, with no stored match. The server reads and writes it. It has no DOM. */
export class Analysis {
  /** @type {OpenRecord | null} */
  opened = null;
  /** @type {TreeNode | null} */
  node = null;
  /** @type {Route | null} */
  pending = null;
  /** @type {{ node: TreeNode, lines: EngineLine[] | null } | null} */
  engine = null;
  /** Why the last action failed. */
  notice = "";
  /** How many games the file that was refused holds. */
  gamesInFile = 0;

  #api;
  #id;
  #changed;
  #fire;
  /** @type {string | null} */
  #token = null;
  /** @type {(() => Promise<unknown>) | null} */
  #awaitingToken = null;
  /** @type {TreeNode | null} */
  #wanted = null;

  /**
   * @param {Api} api
   * @param {string} id the game's
   * @param {() => void} changed
   * @param {(type: string, detail: unknown) => void} fire
   */
  constructor(api, id, changed, fire) {
    this.#api = api;
    this.#id = id;
    this.#changed = changed;
    this.#fire = fire;
  }

  /** @param {string | null} token what the last one could not do is done with it */
  authorize(token) {
    const action = token !== this.#token && this.#awaitingToken;
    this.#token = token;
    if (action) this.#attempt(action);
  }

  /**
   * @param {string | File} source empty for the usual start
   * @param {number} [index] which game of several
   */
  open(source, index) {
    return this.#attempt(async () => {
      const format = await this.#formatOf(source);
      const type = MEDIA_TYPES[/** @type {keyof MEDIA_TYPES} */ (format)];
      // A file goes as bytes, since the server knows the encodings that records come in.
      const body =
        source instanceof File ? new File([source], source.name, { type }) : source ? { record: source } : {};
      const answer = await this.#post(
        `/state?tree=true&format=${format}${index === undefined ? "" : `&index=${index}`}`,
        body,
      );
      const game = await fetchGame(this.#api, this.#id, answer.options);
      const root = treeOf(answer.tree, answer.comment);
      root.line = await this.#post("/state?describe=true", { record: answer.sgf, ply: 0 });
      const start = /** @type {State} */ (root.line?.state);
      // Set-ups alone are nothing to look at.
      const first = start.phase === "setup" ? root.stepped(2) : root;
      first.line ??= await this.#post("/state?describe=true", { record: answer.sgf, ...first.address });
      this.#adopt({ game, options: answer.options, record: answer.sgf, format, root, start }, first);
    });
  }

  /** @param {TreeNode} node */
  visit(node) {
    return this.#attempt(async () => {
      this.#wanted = node;
      node.line ??= await this.#lineAt(node, []);
      if (node === this.#wanted) this.node = node;
    });
  }

  /** @param {number} plies how far to step: negative is back */
  step(plies) {
    if (this.#wanted) this.visit(this.#wanted.stepped(plies));
  }

  /**
   * Follows a move that the record has, or adds it.
   * @param {string} move
   * @param {Route | null} route how it was clicked
   */
  async play(move, route = null) {
    const { node } = this;
    if (!node || this.pending) return;
    const known = node.children.find((child) => child.move === move);
    const { ply, moves } = node.address;
    this.pending = route;
    await (known ? this.visit(known) : this.#rewrite({ ply, moves: [...moves, move] }, true));
    this.pending = null;
    this.#changed();
  }

  /** Makes the variation on the board the main line, to its end. */
  async promote() {
    const history = this.node?.line?.history;
    if (this.node && history) await this.#rewrite(this.node.stepped(Infinity).address, false);
    if (this.opened && history && !this.notice) await this.visit(this.opened.root.reachedBy(history));
  }

  /**
   * @param {string} cell
   * @returns {Promise<Move[]>}
   */
  async movesFrom(cell) {
    const { node } = this;
    /** @type {Move[]} */
    let moves = [];
    await this.#attempt(async () => {
      if (node) moves = (await this.#lineAt(node, [], cell)).state.moves ?? [];
    });
    return moves;
  }

  /**
   * Counts a finished game of Go anew. The record keeps its own result.
   * @param {string} stone
   */
  toggleDead(stone) {
    const { node, opened } = this;
    return this.#attempt(async () => {
      if (!node?.line || !opened) return;
      const { board, scoring } = node.line.state;
      const dead = withChainToggled(opened.game, board, scoring?.dead ?? [], stone);
      node.line = await this.#post("/state?describe=true", { record: opened.record, ...node.address, dead });
    });
  }

  askEngine() {
    const { node, opened } = this;
    return this.#attempt(async () => {
      if (!node || !opened) return;
      const engine = { node, lines: /** @type {EngineLine[] | null} */ (null) };
      this.engine = engine;
      this.#changed();
      try {
        /** @type {{ lines: Appraisal[] }} */
        const { lines } = await this.#post("/analysis", { record: opened.record, ...node.address, timeMs: ENGINE_MS });
        engine.lines = await Promise.all(lines.map((line, rank) => this.#explain(node, line, rank === 0)));
      } finally {
        if (!engine.lines && this.engine === engine) this.engine = null;
      }
    });
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.#changed();
  }

  /**
   * Puts an engine's line in the game's own notation, and finds the best move's steps.
   * @param {TreeNode} node
   * @param {Appraisal} appraisal
   * @param {boolean} isBest
   * @returns {Promise<EngineLine>}
   */
  async #explain(node, appraisal, isBest) {
    // In a hidden game, what follows the move is a guess that the true position may not allow.
    const rest = this.opened?.game.hiddenInformation ? [] : appraisal.continuation.slice(0, CONTINUATION_SHOWN);
    const [whole, first] = await Promise.all([
      this.#lineAt(node, [appraisal.move, ...rest], "false"),
      isBest ? this.#lineAt(node, [appraisal.move]) : null,
    ]);
    const labels = whole.history.slice(node.ply).map(({ label }) => label ?? "");
    return { ...appraisal, labels, steps: first?.state.lastMove?.steps ?? [] };
  }

  /**
   * Has the server put a line into the record, and goes to its end.
   * @param {TreeNode["address"]} line
   * @param {boolean} keepMainLine
   */
  #rewrite(line, keepMainLine) {
    const { opened } = this;
    return this.#attempt(async () => {
      const query = `tree=true&describe=true&keepMainLine=${keepMainLine}&format=${opened?.format}`;
      const answer = await this.#post(`/state?${query}`, { record: opened?.record, ...line });
      if (!opened || opened !== this.opened) return;
      const root = treeOf(answer.tree, answer.comment);
      const node = root.reachedBy(answer.history);
      node.line = { state: answer.state, history: answer.history };
      this.#adopt({ ...opened, record: answer.sgf, root }, node);
    });
  }

  /**
   * @param {OpenRecord} opened
   * @param {TreeNode} node
   */
  #adopt(opened, node) {
    this.opened = opened;
    this.node = this.#wanted = node;
    this.#fire("turnwise-record", { record: opened.record, format: opened.format });
  }

  /**
   * A record stays in its own format, which keeps all that it holds.
   * @param {string | File} source
   */
  async #formatOf(source) {
    const start = source instanceof File ? await source.slice(0, 1000).text() : source;
    if (/^\s*\(\s*;/.test(start) || (source instanceof File && /\.sgf$/i.test(source.name))) return "sgf";
    return (this.opened?.game ?? (await fetchGame(this.#api, this.#id, {}))).recordFormat ?? "sgf";
  }

  /**
   * @param {TreeNode} node
   * @param {string[]} more moves after it
   * @returns {Promise<{ state: State, history: Turn[] }>}
   */
  async #lineAt({ address: { ply, moves } }, more, describe = "true") {
    const line = { record: this.opened?.record, ply, moves: [...moves, ...more] };
    const { state, history } = await this.#post(`/state?describe=${describe}`, line);
    return { state, history };
  }

  /**
   * @param {string} path after the game's
   * @param {object} body
   */
  async #post(path, body) {
    const options = { token: this.#token, body };
    return (await this.#api.send("POST", `/games/${encodeURIComponent(this.#id)}${path}`, options)).answer;
  }

  /**
   * Turns a refusal into a notice.
   * @param {() => Promise<unknown>} action
   */
  async #attempt(action) {
    this.#awaitingToken = null;
    this.gamesInFile = 0;
    this.tell("");
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const detail = { message: error.message };
      this.#wanted = this.node;
      this.notice = error.status ? say("refused", { detail: term(error.message) }) : say("offline");
      this.gamesInFile = error.games ?? 0;
      if (error.status === 401) {
        this.#awaitingToken = action;
        this.#fire("turnwise-unauthorized", detail);
      }
      if (error.status === 401 || !this.opened) this.#fire("turnwise-error", detail);
    }
    this.#changed();
  }
}
