/** @import { Game, Match, State } from "../types.js" */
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
  /** Why the server is not answering, while we keep trying. */
  outage = "";
  /** Why the match cannot be shown at all. */
  failure = "";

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

  /** @param {Game | null} known a game that need not be fetched again */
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
    const { answer } = await this.#persist(() => this.#send("POST", this.#path + action, { body }));
    const { botMove, ...match } = answer;
    // A change that was made just now tells the time on the server.
    if (Date.now() - sentAt < TOLERATED_SKEW_MS && match.version > (this.match?.version ?? 0)) {
      this.#skewMs = Date.parse(match.updatedAt) - Date.now();
    }
    this.#accept(match);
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
    const { answer } = await this.#send("GET", `${this.#path}?ply=${ply}`);
    return answer.state;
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
      this.failure = error.message;
      this.#watcher.stop();
      this.#changed();
    } finally {
      this.#reading = null;
    }
  }

  async #read() {
    const { answer: match, etag } = await this.#send("GET", this.#path, { etag: this.#etag });
    if (!match) return;
    if (this.game?.id !== match.game) {
      this.game = (await this.#send("GET", `/games/${encodeURIComponent(match.game)}`, { token: null })).answer;
    }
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
        this.#setOutage(error.status ? "The server is busy." : "Connection lost.");
        await pause(Math.max(error.retryAfterMs, delay * (0.5 + Math.random() / 2)));
      }
    }
  }

  /** @param {string} outage */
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
 * Waits so long, or until the network is back.
 * @param {number} ms
 */
function pause(ms) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal: AbortSignal.timeout(ms) });
    setTimeout(resolve, ms);
  });
}
