/** @import { paths } from "./turnwise-api.js" */
import createClient from "openapi-fetch";
import { Webhook } from "standardwebhooks";

/** @typedef {paths["/v1/matches"]["get"]["responses"][200]["content"]["application/json"]["items"][number]} Summary */
/** @typedef {{ id: string, name: string }} Player */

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
    return answerOf(await this.#client.GET("/v1/games")).items;
  }

  /**
   * @param {string} game
   * @param {Player} member
   * @param {Player | undefined} opponent none for the bot
   * @param {string} formId the same for a form that is sent twice, which then makes one match
   */
  async createMatch(game, member, opponent, formId) {
    const first = { player: member.id, name: member.name };
    const second = opponent ? { player: opponent.id, name: opponent.name } : { bot: { level: 3 } };
    const created = await this.#client.POST("/v1/matches", {
      params: { header: { "Idempotency-Key": `${member.id}.${formId}` } },
      body: { game, seats: { first, second } },
    });
    return answerOf(created).id;
  }

  /** @param {Player} member */
  async matchesOf(member) {
    return answerOf(await this.#client.GET("/v1/matches", { params: { query: { player: member.id } } })).items;
  }

  /**
   * A credential that is safe in this member's browser: it acts as them alone, and expires.
   * @param {Player} member
   */
  async tokenFor(member) {
    const minted = await this.#client.POST("/v1/players/{player}/tokens", {
      params: { path: { player: member.id } },
      body: { ttlSeconds: 4 * 3600 },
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
