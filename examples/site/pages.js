/** @import { Player, Summary } from "./turnwise.js" */
import { randomUUID } from "node:crypto";

const STYLE = `
  :root { color-scheme: light dark; --turnwise-accent: #7a3e9d; }
  body { max-width: 56rem; margin: 0 auto; padding: 0 1rem 2rem; font: 16px/1.5 Georgia, serif; }
  a { color: inherit; }
  form { display: flex; flex-wrap: wrap; align-items: end; gap: 1rem; }
  label { display: grid; }
  input, select, button { padding: 0.4rem 0.7rem; font: inherit; }`;

/**
 * The whole of the embedding: a script and an element.
 * @param {string} api
 * @param {string} match
 * @param {string} token
 */
export function matchPage(api, match, token) {
  return layout(`
    <script type="module" src="${escaped(api)}/v1/embed.js"></script>
    <turnwise-board api="${escaped(api)}" match="${escaped(match)}" token="${escaped(token)}"></turnwise-board>`);
}

export function signInPage(problem = "") {
  return layout(`
    <p>${escaped(problem || "Sign in. A new name opens an account.")}</p>
    <form method="post" action="/sign-in">
      <label>Name <input name="name" required maxlength="100" autocomplete="username"></label>
      <label>Password <input name="password" type="password" required></label>
      <button>Sign in</button>
    </form>`);
}

/**
 * @param {{ member: Player, others: Player[], games: { id: string, name: string }[], matches: Summary[],
 *   results: Summary[] }} club
 */
export function homePage({ member, others, games, matches, results }) {
  /** @param {{ id: string, name: string }[]} choices */
  const options = (choices) =>
    choices.map(({ id, name }) => `<option value="${escaped(id)}">${escaped(name)}</option>`).join("");
  const links = matches.map((match) => `<li><a href="/matches/${escaped(match.id)}">${title(match)}</a></li>`);
  return layout(`
    <p>Welcome, ${escaped(member.name)}.</p>
    <form method="post" action="/matches">
      <input type="hidden" name="form" value="${randomUUID()}">
      <label>Game <select name="game">${options(games)}</select></label>
      <label>Opponent <select name="opponent">${options([{ id: "", name: "The bot" }, ...others])}</select></label>
      <button>Play</button>
    </form>
    <h2>Your matches</h2>
    <ul>${links.join("")}</ul>
    <h2>Club results</h2>
    <ul>${results.map((match) => `<li>${title(match)}: ${outcome(match)}</li>`).join("")}</ul>`);
}

/** @param {string} message */
export function problemPage(message) {
  return layout(`<p>${escaped(message)}</p>`);
}

/** @param {Summary} match */
function title({ game, seats }) {
  return escaped(`${game}, ${seats.first.name ?? "the bot"} against ${seats.second.name ?? "the bot"}`);
}

/** @param {Summary} match */
function outcome({ result, seats }) {
  if (!result) return "aborted";
  if (!result.winner) return "drawn";
  const winner = result.winner === "first" ? seats.first : seats.second;
  return `${escaped(winner.name ?? "the bot")} won`;
}

/** @param {string} content */
function layout(content) {
  return `<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>The Games Club</title>
    <link rel="icon" href="data:,">
    <style>${STYLE}</style>
    <header><h1><a href="/">The Games Club</a></h1></header>
    <main>${content}</main>`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
