/** @import { Game, Match, Move, State } from "../types.js" */
/** @import { Api } from "../shared/api.js" */
import { ApiError } from "../shared/api.js";
import { Watcher } from "./watcher.js";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15_000;
const TOLERATED_SKEW_MS = 2000;

/** One match as one credential sees it, kept up to date. */
export class Session {
  /** @type {Game | null} */
  game = null;
  /** @type {Match | null} */
  match = null;
  /**
   * Why the server is not answering, while we keep trying.
   * @type {"busy" | "offline" | ""}
   */
  outage = "";
  /** Why the match cannot be shown at all. */
  failure = "";
  /** Whether the failure is one that another token may mend. */
  isUnauthorized = false;

  #api;
  #id;
  #path;
  #token;
  #changed;
  #closed = new AbortController();
  /** @type {string | null} */
  #etag = null;
  #skewMs = 0;
  /** @type {Promise<void> | null} */
  #reading = null;
  #readAgain = false;
  #watcher = new Watcher(this);

  /**
   * @param {Api} api
   * @param {string} id
   * @param {string | null} token
   * @param {() => void} changed
   */
  constructor(api, id, token, changed) {
    this.#api = api;
    this.#id = id;
    this.#path = `/matches/${encodeURIComponent(id)}`;
    this.#token = token;
    this.#changed = changed;
  }

  /** @param {Game | null} known this match's game, if it need not be fetched again */
  async open(known) {
    this.game = known;
    await this.refresh();
    if (this.match?.status !== "active" || this.#closed.signal.aborted) return;
    this.#watcher.poll();
    const health = await this.#send("GET", "/health", { token: null }).catch(() => null);
    const watch = { action: "watch", match: this.#id, token: this.#token ?? undefined };
    if (health?.answer.socketUrl) this.#watcher.listen(health.answer.socketUrl, watch);
  }

  close() {
    this.#closed.abort();
    this.#watcher.stop();
  }

  /** Whether a write that failed was refused for its own sake, and not for the token's. */
  get isUsable() {
    return !this.isUnauthorized && !this.#closed.signal.aborted;
  }

  /** The time on the server's clock, as well as we know it. */
  now() {
    return Date.now() + (Math.abs(this.#skewMs) > TOLERATED_SKEW_MS ? this.#skewMs : 0);
  }

  /** Reads the match. A call during a read asks for one more, since that read may be too early. */
  refresh() {
    this.#readAgain = true;
    this.#reading ??= this.#readUntilCurrent();
    return this.#reading;
  }

  /**
   * Changes the match. The API takes each of these writes twice without harm, so a lost one is sent again.
   * @param {string} action the path after the match's
   * @param {object} [body]
   * @throws {ApiError} if it is refused
   */
  async write(action, body) {
    const sentAt = Date.now();
    const { answer } = await this.#persist(() => this.#send("POST", `${this.#path}${action}?describe=true`, { body }));
    const { botMove, ...match } = answer;
    // A change that was made just now tells the time on the server.
    if (Date.now() - sentAt < TOLERATED_SKEW_MS && match.version > (this.match?.version ?? 0)) {
      this.#skewMs = Date.parse(match.updatedAt) - Date.now();
    }
    this.#accept(match);
  }

  /**
   * A call about the match that does not answer with it, and is safe to repeat.
   * @param {string} method
   * @param {string} action the path after the match's
   * @param {object} [body]
   */
  async call(method, action, body) {
    return (await this.#persist(() => this.#send(method, this.#path + action, { body }))).answer;
  }

  /** @returns {Promise<string | undefined>} a good move, or a set-up */
  async hint() {
    const { answer } = await this.#send("POST", `${this.#path}/hint`);
    return answer.lines[0]?.move;
  }

  /**
   * @param {number} ply
   * @returns {Promise<State>}
   */
  async stateAt(ply) {
    const { answer } = await this.#send("GET", `${this.#path}?ply=${ply}&describe=true`);
    return answer.state;
  }

  /**
   * For a position with too many moves to describe at once.
   * @param {string} cell
   * @returns {Promise<Move[]>}
   */
  async movesFrom(cell) {
    const { answer } = await this.#persist(() =>
      this.#send("GET", `${this.#path}?describe=${encodeURIComponent(cell)}`),
    );
    return answer.state.moves;
  }

  /**
   * The rule that bans a move, which the referee names when it refuses one.
   * @param {string} move one that is not legal
   * @returns {Promise<string>} empty if the referee did not say
   */
  refusalOf(move) {
    return this.#send("POST", `${this.#path}/moves`, { body: { move, version: this.match?.version } }).then(
      () => "",
      (error) => (error.code === "illegal-move" ? error.message : ""),
    );
  }

  /**
   * @param {string} format
   * @returns {Promise<string>}
   */
  async record(format) {
    const path = `${this.#path}/sgf?format=${format}`;
    return (await this.#send("GET", path, { isText: true })).answer;
  }

  async #readUntilCurrent() {
    try {
      while (this.#readAgain) {
        this.#readAgain = false;
        await this.#persist(() => this.#read());
      }
    } catch (error) {
      if (this.#closed.signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      if (this.failure) return;
      this.failure = error.message;
      this.isUnauthorized = error.status === 401;
      this.#watcher.stop();
      this.#changed();
    } finally {
      this.#reading = null;
    }
  }

  async #read() {
    const { answer: match, etag } = await this.#send("GET", `${this.#path}?describe=true`, { etag: this.#etag });
    if (!match) return;
    this.game ??= await fetchGame(this.#api, match.game, match.options, this.#closed.signal);
    this.#etag = etag;
    this.#accept(match);
  }

  /** @param {Match} match */
  #accept(match) {
    // Answers may overtake each other.
    if (this.match && match.version <= this.match.version) return;
    this.match = match;
    this.#skewMs = Math.max(this.#skewMs, Date.parse(match.updatedAt) - Date.now());
    if (match.status !== "active") this.#watcher.stop();
    this.#changed();
  }

  /**
   * @template T
   * @param {() => Promise<T>} attempt
   * @returns {Promise<T>}
   */
  async #persist(attempt) {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LAST_RETRY_MS)) {
      try {
        const result = await attempt();
        this.#setOutage("");
        return result;
      } catch (error) {
        if (!(error instanceof ApiError && error.isTransient)) {
          this.#setOutage("");
          throw error;
        }
        this.#setOutage(error.status ? "busy" : "offline");
        await pause(Math.max(error.retryAfterMs, delay * (0.5 + Math.random() / 2)));
      }
    }
  }

  /** @param {Session["outage"]} outage */
  #setOutage(outage) {
    if (outage === this.outage || this.#closed.signal.aborted) return;
    this.outage = outage;
    this.#changed();
  }

  /** @type {Api["send"]} */
  #send(method, path, options) {
    return this.#api.send(method, path, { token: this.#token, signal: this.#closed.signal, ...options });
  }
}

/**
 * A game's entry in the catalogue, with the cells and artwork that its options give.
 * @param {Api} api
 * @param {string} id
 * @param {Match["options"]} options
 * @param {AbortSignal} [signal]
 * @returns {Promise<Game>}
 */
export async function fetchGame(api, id, options, signal) {
  const query = String(new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)])));
  return (await api.send("GET", `/games/${encodeURIComponent(id)}${query && `?${query}`}`, { signal })).answer;
}

/**
 * Waits so long, or until the network is back.
 * @param {number} ms
 */
function pause(ms) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal: AbortSignal.timeout(ms) });
    setTimeout(resolve, ms);
  });
}
