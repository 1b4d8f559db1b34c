/** @import { Player, Summary, Turnwise } from "./turnwise.js" */

const DAY_MS = 86_400_000;

export const LONGEST_HOLIDAY_DAYS = 21;

/** Who is away, and until when. A match has one pause, so it lasts until the later of its players is back. */
export class Holidays {
  #turnwise;
  /** @type {Map<string | undefined, number>} */
  #ends = new Map();

  /** @param {Turnwise} turnwise */
  constructor(turnwise) {
    this.#turnwise = turnwise;
  }

  /** @param {Player} member */
  endFor(member) {
    const end = this.#ends.get(member.id) ?? 0;
    return end > Date.now() ? new Date(end) : null;
  }

  /**
   * @param {Player} member
   * @param {number} days 0 to come back
   */
  async take(member, days) {
    this.#ends.set(member.id, Date.now() + days * DAY_MS);
    for (const match of await this.#turnwise.matches({ player: member.id, status: "active" })) {
      if (match.clock) await this.#turnwise.pause(match.id, this.#endIn(match));
    }
  }

  /**
   * Pauses a new match if one of its players is away.
   * @param {Pick<Summary, "id" | "seats" | "clock">} match
   */
  async cover(match) {
    const end = this.#endIn(match);
    if (end && match.clock) await this.#turnwise.pause(match.id, end);
  }

  /** @param {Pick<Summary, "seats">} match */
  #endIn({ seats: { first, second } }) {
    const end = Math.max(this.#ends.get(first.player) ?? 0, this.#ends.get(second.player) ?? 0);
    return end > Date.now() ? new Date(end) : null;
  }
}
