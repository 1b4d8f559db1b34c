/** @import { Session } from "./session.js" */

const QUICKEST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 10_000;
const BACKUP_POLL_MS = 30_000;
const LAST_REDIAL_MS = 60_000;

/** Has a session read its match when it may have changed: on a WebSocket's notice, and otherwise by polling. */
export class Watcher {
  #session;
  #stopped = new AbortController();
  /** @type {WebSocket | null} */
  #socket = null;
  /** A socket is trusted once it has delivered a notice. */
  #trusted = false;
  #pollTimer = 0;
  #redialTimer = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  poll() {
    const signal = this.#stopped.signal;
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    addEventListener("offline", () => this.#check(), { signal });
    this.#schedule();
  }

  /**
   * @param {string} url
   * @param {object} watch the message that subscribes
   */
  listen(url, watch, redialMs = QUICKEST_POLL_MS) {
    if (this.#stopped.signal.aborted) return;
    let socket;
    try {
      socket = new WebSocket(url);
    } catch {
      return; // The page's policy forbids it, so polling goes on.
    }
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(watch));
    socket.onmessage = ({ data }) => {
      const { version } = JSON.parse(data);
      if (typeof version !== "number") return;
      this.#trusted = true;
      if (version > (this.#session.match?.version ?? 0)) this.#check();
    };
    socket.onclose = () => {
      if (this.#stopped.signal.aborted) return;
      const delay = this.#trusted ? QUICKEST_POLL_MS : Math.min(2 * redialMs, LAST_REDIAL_MS);
      this.#trusted = false;
      this.#redialTimer = setTimeout(() => this.listen(url, watch, delay), delay * (1 + Math.random()));
      this.#check();
    };
  }

  stop() {
    this.#stopped.abort();
    clearTimeout(this.#pollTimer);
    clearTimeout(this.#redialTimer);
    this.#socket?.close();
  }

  async #check() {
    await this.#session.refresh();
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#pollTimer);
    if (!this.#stopped.signal.aborted) this.#pollTimer = setTimeout(() => this.#check(), this.#delay());
  }

  /** Polls slow down as a match sits idle. One comes just after a deadline, because a read settles a time-out. */
  #delay() {
    const { match } = this.#session;
    const now = this.#session.now();
    const idleMs = match ? now - Date.parse(match.updatedAt) : 0;
    const usual = this.#trusted || document.hidden ? BACKUP_POLL_MS : Math.min(idleMs / 20, SLOWEST_POLL_MS);
    const times = [match?.clock?.deadline, match?.clock?.firstMoveBy].flatMap((bySeat) => Object.values(bySeat ?? {}));
    const deadlines = times.flatMap((time) => (time ? Date.parse(time) : []));
    return Math.max(QUICKEST_POLL_MS, Math.min(usual, ...deadlines.map((deadline) => deadline - now)));
  }
}
