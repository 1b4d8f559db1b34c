/** @import { components, paths } from "./turnwise-api.js" */
import createClient from "openapi-fetch";
import { Webhook } from "standardwebhooks";

/** @typedef {components["schemas"]["MatchSummary"]} Summary */
/** @typedef {{ id: string, name: string }} Player */

const TOKEN_SECONDS = 3600;

/** All that the club asks of Turnwise. The site key stays in here. */
export class Turnwise {
  #client;

  /**
   * @param {string} api
   * @param {string} siteKey
   */
  constructor(api, siteKey) {
    this.api = api.replace(/\/+$/, "");
    this.#client = /** @type {typeof createClient<paths>} */ (createClient)({
      baseUrl: this.api,
      headers: { Authorization: `Bearer ${siteKey}` },
    });
  }

  async games() {
    return answerOf(await this.#client.GET("/v1/games", { params: { query: { limit: 100 } } })).items;
  }

  /**
   * @param {components["schemas"]["NewMatch"]} settings
   * @param {string} key the same for a request that is sent twice, which then makes one match
   */
  async createMatch(settings, key) {
    const params = { header: { "Idempotency-Key": key } };
    return answerOf(await this.#client.POST("/v1/matches", { params, body: settings }));
  }

  /**
   * Every page of a list.
   * @param {paths["/v1/matches"]["get"]["parameters"]["query"]} filter
   */
  async matches(filter) {
    // A page may be short, or repeat a match that has changed: only a null cursor ends a list.
    /** @type {Map<string, Summary>} */
    const matches = new Map();
    /** @type {string | undefined} */
    let cursor;
    do {
      const query = { order: /** @type {const} */ ("oldest"), ...filter, limit: 100, cursor };
      const page = answerOf(await this.#client.GET("/v1/matches", { params: { query } }));
      for (const match of page.items) matches.set(match.id, match);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return [...matches.values()];
  }

  /**
   * @param {string} match
   * @param {Date | null} until null lets the clocks run again
   */
  async pause(match, until) {
    const params = { path: { match } };
    const outcome = until
      ? await this.#client.POST("/v1/matches/{match}/pause", { params, body: { until: until.toISOString() } })
      : await this.#client.POST("/v1/matches/{match}/unpause", { params });
    // A list may lag, and a match that has just ended needs no pause.
    if (outcome.error?.code !== "match-over") answerOf(outcome);
  }

  /**
   * A credential that is safe in this member's browser: it acts as them alone, and expires.
   * @param {Player} member
   */
  async tokenFor(member) {
    const minted = await this.#client.POST("/v1/players/{player}/tokens", {
      params: { path: { player: member.id } },
      body: { ttlSeconds: TOKEN_SECONDS },
    });
    return answerOf(minted).token;
  }

  /**
   * Has finished matches sent to a URL.
   * @param {string} url
   */
  async subscribe(url) {
    const created = await this.#client.POST("/v1/webhooks", { body: { url, events: ["match.finished"] } });
    const { id, secret } = answerOf(created);
    const verifier = new Webhook(secret);
    return {
      /**
       * @param {Buffer} body exactly as it arrived
       * @param {import("node:http").IncomingHttpHeaders} headers
       * @throws {Error} if the signature is wrong or old
       */
      verify: (body, headers) =>
        /** @type {{ type: string, data: Summary }} */ (
          verifier.verify(body, /** @type {Record<string, string>} */ (headers))
        ),
      cancel: () => this.#client.DELETE("/v1/webhooks/{webhook}", { params: { path: { webhook: id } } }),
    };
  }
}

/**
 * @template T
 * @param {{ data?: T, error?: { detail?: string }, response: Response }} outcome
 * @returns {T}
 */
function answerOf({ data, error, response }) {
  if (data === undefined) throw new Error(`Turnwise answered ${response.status}: ${error?.detail ?? "no detail"}`);
  return data;
}
