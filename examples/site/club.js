/** @import { IncomingHttpHeaders } from "node:http" */
/** @import { Summary, Turnwise } from "./turnwise.js" */
import { Members } from "./members.js";
import { homePage, matchPage, problemPage, signInPage } from "./pages.js";

/** @typedef {{ method: string, path: string, headers: IncomingHttpHeaders, body: Buffer }} Request */
/** @typedef {{ status: number, headers?: Record<string, string>, page?: string }} Reply */

/** The club's routes. */
export class Club {
  #turnwise;
  #subscription;
  #members = new Members();
  /**
   * By match, so that an event that comes twice counts once.
   * @type {Map<string, Summary>}
   */
  #results = new Map();

  /**
   * @param {Turnwise} turnwise
   * @param {Awaited<ReturnType<Turnwise["subscribe"]>>} subscription
   */
  constructor(turnwise, subscription) {
    this.#turnwise = turnwise;
    this.#subscription = subscription;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async handle(request) {
    const route = `${request.method} ${request.path}`;
    if (route === "POST /webhook") return this.#receive(request);
    const form = new URLSearchParams(request.body.toString());
    if (route === "POST /sign-in") return this.#signIn(form);
    const member = this.#members.inSession(request.headers.cookie?.match(/(?:^|; )club=([\w-]+)/)?.[1] ?? "");
    if (!member) return { status: 200, page: signInPage() };

    const others = this.#members.all().filter((other) => other !== member);
    if (route === "GET /") {
      const [games, matches] = await Promise.all([this.#turnwise.games(), this.#turnwise.matchesOf(member)]);
      return { status: 200, page: homePage({ member, others, games, matches, results: [...this.#results.values()] }) };
    }
    if (route === "POST /matches") {
      const opponent = others.find(({ id }) => id === form.get("opponent"));
      const id = await this.#turnwise.createMatch(form.get("game") ?? "", member, opponent, form.get("form") ?? "");
      return { status: 303, headers: { Location: `/matches/${id}` } };
    }
    // Turnwise decides what this member's token may see of the match, so the club need not check.
    const match = route.match(/^GET \/matches\/([\w-]+)$/)?.[1];
    if (!match) return { status: 404, page: problemPage("There is no such page.") };
    return { status: 200, page: matchPage(this.#turnwise.api, match, await this.#turnwise.tokenFor(member)) };
  }

  /**
   * @param {URLSearchParams} form
   * @returns {Reply}
   */
  #signIn(form) {
    const name = form.get("name")?.trim();
    const password = form.get("password");
    if (!name || name.length > 100 || !password) {
      return { status: 400, page: signInPage("Give a name of up to 100 characters, and a password.") };
    }
    const session = this.#members.signIn(name, password);
    if (!session) return { status: 403, page: signInPage("That is not this member's password.") };
    return { status: 303, headers: { Location: "/", "Set-Cookie": `club=${session}; HttpOnly; SameSite=Lax` } };
  }

  /**
   * @param {Request} request
   * @returns {Reply}
   */
  #receive({ body, headers }) {
    try {
      const { type, data } = this.#subscription.verify(body, headers);
      if (type === "match.finished") this.#results.set(data.id, data);
      return { status: 204 };
    } catch {
      return { status: 401 };
    }
  }
}
