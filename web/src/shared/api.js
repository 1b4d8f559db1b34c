/** @import { Call } from "../types.js" */

const REQUEST_TIMEOUT_MS = 35_000;

/** A request that failed. `status` is 0 if no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{ code?: string, detail?: string, games?: number } | null} problem
   * @param {number} retryAfterMs
   */
  constructor(status, problem, retryAfterMs = 0) {
    super(problem?.detail ?? (status ? `The server answered ${status}.` : "The server cannot be reached."));
    this.status = status;
    this.code = problem?.code;
    /** How many games a file holds, if it was refused for that. */
    this.games = problem?.games;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may succeed later. */
  get isTransient() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** Calls one deployment, and reports each call without its credential. */
export class Api {
  #base;
  #report;

  /**
   * @param {string} base the address before `/v1`
   * @param {(call: Call) => void} report
   */
  constructor(base, report = () => {}) {
    this.#base = base.replace(/\/+$/, "");
    this.#report = report;
  }

  /**
   * @param {string} method
   * @param {string} path after `/v1`
   * @param {{ token?: string | null, body?: unknown, etag?: string | null, isText?: boolean, signal?: AbortSignal }} options
   * @returns {Promise<{ answer: any, etag: string | null }>} `answer` is null after a 304
   * @throws {ApiError}
   */
  async send(method, path, { token, body, etag, isText, signal } = {}) {
    const url = `${this.#base}/v1${path}`;
    const headers = credentialHeaders(token);
    if (body) headers.set("Content-Type", body instanceof File ? body.type : "application/json");
    if (etag) headers.set("If-None-Match", etag);
    const started = performance.now();
    const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(url, {
      method,
      headers,
      body: body instanceof File ? body : body ? JSON.stringify(body) : null,
      cache: path.startsWith("/matches") ? "no-store" : "default",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    }).catch(() => null);
    const answer = (await (isText && response?.ok ? response.text() : response?.json())?.catch(() => null)) ?? null;
    signal?.throwIfAborted();

    // A success whose body was cut off is as good as no answer.
    const status = !response || (response.ok && !answer) ? 0 : response.status;
    const ms = Math.round(performance.now() - started);
    this.#report({ method, url, body, authorized: Boolean(token), status, answer, ms });
    if (!response || status === 0 || status >= 400) {
      throw new ApiError(status, answer, 1000 * Number(response?.headers.get("Retry-After")) || 0);
    }
    return { answer, etag: response.headers.get("ETag") };
  }
}

/** @param {string | null | undefined} token */
function credentialHeaders(token) {
  try {
    return new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  } catch {
    throw new ApiError(401, { code: "unauthorized", detail: "The credential holds characters that none has." });
  }
}
