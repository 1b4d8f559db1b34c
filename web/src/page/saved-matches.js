import { API_BASE } from "./service.js";

/**
 * A match and the tokens that this browser holds for it.
 * @typedef {object} SavedMatch
 * @property {string} id
 * @property {string} [game]
 * @property {string} [token] of the visitor's seat; without one they play with their own credential
 * @property {string} [friend] of the other seat, until the friend has come
 * @property {string} [device] of the other seat, which is played here too
 * @property {string} [watch] a spectator's
 * @property {boolean} [isHost] whether the visitor's credential made the match
 */

const STORAGE_KEY = `turnwise-matches ${API_BASE}`;
const MATCHES_KEPT = 30;

/**
 * Stands in where the browser refuses storage.
 * @type {SavedMatch[]}
 */
let unstored = [];

/** @returns {SavedMatch[]} the latest first */
export function savedMatches() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null") ?? unstored;
  } catch {
    return unstored;
  }
}

/** @param {SavedMatch} match */
export function saveMatch(match) {
  const others = savedMatches().filter(({ id, token }) => id !== match.id || token !== match.token);
  store([match, ...others].slice(0, MATCHES_KEPT));
}

/** @param {string} id */
export function forgetMatch(id) {
  store(savedMatches().filter((match) => match.id !== id));
}

/**
 * The tokens for an address: those in it, else those that this tab or this browser has kept.
 * @param {URLSearchParams} place
 * @returns {SavedMatch}
 */
export function matchAt(place) {
  const id = place.get("match") ?? "";
  const [token, friend, device, watch] = ["token", "friend", "device", "watch"].map(
    (key) => place.get(key) ?? undefined,
  );
  const saved = savedMatches().filter((match) => match.id === id);
  if (token) return saved.find((match) => match.token === token) ?? { id, token, friend, device, watch };
  // Two tabs may each hold a seat of one match.
  if (history.state?.id === id) return history.state;
  return saved.find(({ isHost }) => isHost) ?? saved[0] ?? { id, token: watch };
}

/**
 * An address that is safe to share: elsewhere it can only watch.
 * @param {SavedMatch} match
 */
export function addressOf({ id, watch }) {
  return `#${new URLSearchParams({ match: id, ...(watch && { watch }) })}`;
}

/**
 * Saves the match on show, and takes any seat's token out of the address.
 * @param {SavedMatch} match
 */
export function keepSeat(match) {
  saveMatch(match);
  history.replaceState(match, "", addressOf(match));
}

/** @param {SavedMatch} match */
export function goToMatch(match) {
  saveMatch(match);
  location.hash = addressOf(match);
}

/** @param {SavedMatch[]} matches */
function store(matches) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(matches));
  } catch {
    unstored = matches;
  }
}
