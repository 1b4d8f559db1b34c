/** @import { Game } from "../types.js" */
import { Api } from "../shared/api.js";

/** The deployment that served this page, which may sit under a path. */
export const API_BASE = location.origin + location.pathname.replace(/\/+$/, "");

const catalogue = new Api(API_BASE);

/** @type {Map<string, any>} */
const fetched = new Map();

/**
 * A document that needs no credential and does not change.
 * @param {string} path
 */
export async function publicDocument(path) {
  if (!fetched.has(path)) fetched.set(path, (await catalogue.send("GET", path)).answer);
  return fetched.get(path);
}

/**
 * @param {string} id
 * @returns {Promise<Game>}
 */
export function gameById(id) {
  return publicDocument(`/games/${encodeURIComponent(id)}`);
}

/** @returns {Promise<Game[]>} */
export async function allGames() {
  /** @type {{ items: { id: string }[] }} */
  const { items } = await publicDocument("/games?limit=100");
  return Promise.all(items.map(({ id }) => gameById(id)));
}
