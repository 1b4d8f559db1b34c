/** @import { IncomingHttpHeaders } from "node:http" */
/** @import { RoundRobin } from "./round-robin.js" */
/** @import { Player, Summary, Turnwise } from "./turnwise.js" */
import { readFileSync } from "node:fs";
import { Holidays, LONGEST_HOLIDAY_DAYS } from "./holidays.js";
import { Members } from "./members.js";
import { homePage, matchPage, problemPage, roundRobinPage, signInPage } from "./pages.js";
import { pairings, standings } from "./round-robin.js";

/** @typedef {{ method: string, path: string, headers: IncomingHttpHeaders, body: Buffer }} Request */
/** @typedef {{ status: number, headers?: Record<string, string>, page?: string }} Reply */

const BROWSER_SCRIPT = readFileSync(new URL("browser.js", import.meta.url), "utf8");
const CLOCK = /** @type {const} */ ({ type: "perMove", seconds: 3 * 86_400 });

/** The club's routes. */
export class Club {
  #turnwise;
  #subscription;
  #holidays;
  #members = new Members();
  /**
   * By match, so that an event that comes twice counts once.
   * @type {Map<string, Summary>}
   */
  #results = new Map();
  /** @type {Map<string, RoundRobin>} */
  #roundRobins = new Map();

  /**
   * @param {Turnwise} turnwise
   * @param {Awaited<ReturnType<Turnwise["subscribe"]>>} subscription
   */
  constructor(turnwise, subscription) {
    this.#turnwise = turnwise;
    this.#subscription = subscription;
    this.#holidays = new Holidays(turnwise);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async handle(request) {
    const [, section, id] = request.path.match(/^(\/[\w.-]*)(?:\/([\w-]+))?$/) ?? [];
    const route = `${request.method} ${section}${id ? "/:id" : ""}`;
    const form = new URLSearchParams(request.body.toString());
    if (route === "POST /webhook") return this.#receive(request);
    if (route === "POST /sign-in") return this.#signIn(form);
    if (route === "GET /browser.js") return text("text/javascript", BROWSER_SCRIPT);
    const member = this.#members.inSession(request.headers.cookie?.match(/(?:^|; )club=([\w-]+)/)?.[1] ?? "");
    if (!member) return { status: request.method === "GET" ? 200 : 401, page: signInPage() };

    switch (route) {
      case "GET /":
        return this.#home(member);
      case "POST /token":
        return text("text/plain", await this.#turnwise.tokenFor(member));
      case "POST /holiday":
        return this.#takeHoliday(member, form);
      case "POST /matches":
        return this.#startMatch(member, form);
      case "GET /matches/:id":
        // Turnwise decides what this member's token may see of the match, so the club need not check.
        return { status: 200, page: matchPage(this.#turnwise.api, id, await this.#turnwise.tokenFor(member)) };
      case "POST /round-robins":
        return this.#startRoundRobin(member, form);
      case "GET /round-robins/:id":
        return this.#showRoundRobin(id);
      default:
        return problem(404, "There is no such page.");
    }
  }

  /** @param {Player} member */
  async #home(member) {
    const [games, myTurn, matches] = await Promise.all([
      this.#turnwise.games(),
      this.#turnwise.matches({ player: member.id, toMove: true, order: "deadline" }),
      this.#turnwise.matches({ player: member.id, status: "active" }),
    ]);
    const page = homePage({
      member,
      others: this.#members.all().filter((other) => other !== member),
      games,
      myTurn,
      waiting: matches.filter(({ id }) => !myTurn.some((match) => match.id === id)),
      awayUntil: this.#holidays.endFor(member),
      roundRobins: [...this.#roundRobins.values()],
      results: [...this.#results.values()].reverse(),
    });
    return { status: 200, page };
  }

  /**
   * @param {Player} member
   * @param {URLSearchParams} form
   */
  async #startMatch(member, form) {
    const opponent = this.#members.withId(form.get("opponent"));
    const seats = { first: seatFor(member), second: opponent ? seatFor(opponent) : { bot: { level: 3 } } };
    const settings = { game: form.get("game") ?? "", seats, clock: opponent && CLOCK };
    const match = await this.#turnwise.createMatch(settings, `${member.id}.${form.get("form")}`);
    await this.#holidays.cover(match);
    return redirect(`/matches/${match.id}`);
  }

  /**
   * Its id comes from the form, so sending that again makes only the matches that a failure left out.
   * @param {Player} member
   * @param {URLSearchParams} form
   */
  async #startRoundRobin(member, form) {
    const [id, name, game] = ["form", "name", "game"].map((field) => form.get(field)?.trim() ?? "");
    const players = [...new Set([member, ...form.getAll("player").flatMap((id) => this.#members.withId(id) ?? [])])];
    if (!/^[\w-]{1,40}$/.test(id) || !name || players.length < 3) {
      return problem(400, "A round robin needs a name, and two players or more besides you.");
    }
    const roundRobin = this.#roundRobins.get(id) ?? { id, name, game, players };
    for (const [board, [first, second]] of pairings(roundRobin.players).entries()) {
      const seats = { first: seatFor(first), second: seatFor(second) };
      // Nobody can call a match off, and whoever never moves loses it.
      const terms = { tag: tagOf(id), clock: CLOCK, rated: true, abortable: false };
      const settings = { game: roundRobin.game, seats, visibility: /** @type {const} */ ("public"), ...terms };
      await this.#holidays.cover(await this.#turnwise.createMatch(settings, `${id}.${board}`));
      this.#roundRobins.set(id, roundRobin);
    }
    return redirect(`/round-robins/${id}`);
  }

  /** @param {string} id */
  async #showRoundRobin(id) {
    const roundRobin = this.#roundRobins.get(id);
    if (!roundRobin) return problem(404, "There is no such round robin.");
    const matches = await this.#turnwise.matches({ tag: tagOf(id) });
    return { status: 200, page: roundRobinPage(roundRobin, standings(roundRobin.players, matches), matches) };
  }

  /**
   * @param {Player} member
   * @param {URLSearchParams} form
   */
  async #takeHoliday(member, form) {
    const days = Number(form.get("days"));
    if (!(days >= 0 && days <= LONGEST_HOLIDAY_DAYS)) {
      return problem(400, `A holiday lasts up to ${LONGEST_HOLIDAY_DAYS} days.`);
    }
    await this.#holidays.take(member, days);
    return redirect("/");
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
      const { type, data: match } = this.#subscription.verify(body, headers);
      if (type === "match.finished" && this.#isOurs(match)) this.#results.set(match.id, match);
      return { status: 204 };
    } catch {
      return { status: 401 };
    }
  }

  /**
   * A webhook hears of every match made with the site's key, such as those of Turnwise's own page.
   * @param {Summary} match
   */
  #isOurs({ seats: { first, second } }) {
    return [first, second].every(({ bot, player }) => bot || this.#members.withId(player));
  }
}

/** @param {Player} member */
function seatFor({ id, name }) {
  return { player: id, name };
}

/** @param {string} id */
function tagOf(id) {
  return `round-robin:${id}`;
}

/** @param {string} path */
function redirect(path) {
  return { status: 303, headers: { Location: path } };
}

/**
 * @param {string} type
 * @param {string} page
 */
function text(type, page) {
  return { status: 200, headers: { "Content-Type": type }, page };
}

/**
 * @param {number} status
 * @param {string} message
 */
function problem(status, message) {
  return { status, page: problemPage(message) };
}
