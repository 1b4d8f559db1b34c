/** @import { Player } from "./turnwise.js" */
import { randomBytes, randomUUID, scryptSync, timingSafeEqual } from "node:crypto";

/** The club's own accounts and sessions, in memory. Turnwise sees a member's id and name, and nothing else. */
export class Members {
  /** @type {Map<string, { member: Player, salt: Buffer, hash: Buffer }>} */
  #accounts = new Map();
  /** @type {Map<string, Player>} */
  #sessions = new Map();

  /**
   * A name that is new opens an account.
   * @param {string} name
   * @param {string} password
   * @returns {string | null} a session, or null if the password is wrong
   */
  signIn(name, password) {
    const known = this.#accounts.get(name);
    const salt = known?.salt ?? randomBytes(16);
    const hash = scryptSync(password, salt, 32);
    if (known && !timingSafeEqual(hash, known.hash)) return null;
    const member = known?.member ?? { id: randomUUID(), name };
    const session = randomUUID();
    this.#accounts.set(name, { member, salt, hash });
    this.#sessions.set(session, member);
    return session;
  }

  /** @param {string} session */
  inSession(session) {
    return this.#sessions.get(session);
  }

  /** @param {string | null | undefined} id */
  withId(id) {
    return this.all().find((member) => member.id === id);
  }

  all() {
    return [...this.#accounts.values()].map(({ member }) => member);
  }
}
