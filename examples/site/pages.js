/** @import { RoundRobin, Standing } from "./round-robin.js" */
/** @import { Player, Summary } from "./turnwise.js" */
import { randomUUID } from "node:crypto";
import { LONGEST_HOLIDAY_DAYS } from "./holidays.js";

const STYLE = `
  :root { color-scheme: light dark; --turnwise-accent: #7a3e9d; }
  body { max-width: 56rem; margin: 0 auto; padding: 0 1rem 2rem; font: 16px/1.5 Georgia, serif; overflow-wrap: anywhere; }
  h1 { margin: 0.6rem 0; font-size: 1.5rem; }
  h2 { margin: 1.6rem 0 0.5rem; border-bottom: 1px solid #8886; font-size: 1.15rem; }
  a { color: inherit; }
  li a { display: inline-block; padding-block: 0.15rem; }
  form, fieldset { display: flex; flex-wrap: wrap; align-items: end; gap: 0.6rem 1rem; }
  fieldset { flex-basis: 100%; margin: 0; padding: 0; border: 0; }
  label { display: grid; }
  fieldset label { display: flex; align-items: center; gap: 0.3rem; }
  input, select, button { box-sizing: border-box; min-height: 2.4rem; max-width: 16rem; padding: 0 0.7rem; font: inherit; }
  table { border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums; }
  th, td { padding: 0.3rem 0.5rem; border-bottom: 1px solid #8886; text-align: end; }
  thead { white-space: nowrap; }
  tr > :nth-child(2) { text-align: start; }`;

/**
 * The embedding: a script and an element. The club's own script renews the token.
 * @param {string} api
 * @param {string} match
 * @param {string} token
 */
export function matchPage(api, match, token) {
  return layout(`
    <turnwise-board api="${escaped(api)}" match="${escaped(match)}" token="${escaped(token)}"></turnwise-board>
    <script type="module" src="/browser.js"></script>
    <script type="module" src="${escaped(api)}/v1/embed.js"></script>`);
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
 * @param {{ member: Player, others: Player[], games: { id: string, name: string }[], myTurn: Summary[],
 *   waiting: Summary[], awayUntil: Date | null, roundRobins: RoundRobin[], results: Summary[] }} club
 */
export function homePage({ member, others, games, myTurn, waiting, awayUntil, roundRobins, results }) {
  const entrants = others.map(
    ({ id, name }) => `<label><input type="checkbox" name="player" value="${escaped(id)}"> ${escaped(name)}</label>`,
  );
  return layout(`
    <p>Welcome, ${escaped(member.name)}.</p>
    <form method="post" action="/matches" aria-label="New match">
      <input type="hidden" name="form" value="${randomUUID()}">
      <label>Game <select name="game">${options(games)}</select></label>
      <label>Opponent <select name="opponent">${options([{ id: "", name: "The bot" }, ...others])}</select></label>
      <button>Play</button>
    </form>
    ${section("Your turn", myTurn.map(matchLine))}
    ${section("Their turn", waiting.map(matchLine))}
    <h2>Holiday</h2>
    ${holidayForm(awayUntil)}
    ${section("Round robins", roundRobins.map(roundRobinLink))}
    <form method="post" action="/round-robins" aria-label="New round robin">
      <input type="hidden" name="form" value="${randomUUID()}">
      <fieldset><legend>You, and</legend>${entrants.join("")}</fieldset>
      <label>Title <input name="name" required maxlength="100"></label>
      <label>Game <select name="game">${options(games)}</select></label>
      <button>Start a round robin</button>
    </form>
    ${section("Club results", results.map(matchLine))}`);
}

/**
 * @param {RoundRobin} roundRobin
 * @param {Standing[]} standings
 * @param {Summary[]} matches
 */
export function roundRobinPage({ name }, standings, matches) {
  const rows = standings.map(
    ({ place, player, played, points, tieBreak }) =>
      `<tr><td>${place}<th scope="row">${escaped(player.name)}<td>${played}<td>${points}<td>${tieBreak}`,
  );
  return layout(`
    <h2>${escaped(name)}</h2>
    <table>
      <thead><tr><th>Place<th>Player<th>Played<th>Points<th>Tie-break
      <tbody>${rows.join("")}
    </table>
    ${section("Matches", matches.map(matchLine))}`);
}

/** @param {string} message */
export function problemPage(message) {
  return layout(`<p>${escaped(message)}</p>`);
}

/** @param {Date | null} awayUntil */
function holidayForm(awayUntil) {
  const fields = awayUntil
    ? `<p>Your clocks are stopped until ${time(awayUntil)}.</p> <button name="days" value="0">I am back</button>`
    : `<label>Days <input name="days" type="number" min="1" max="${LONGEST_HOLIDAY_DAYS}" value="7" required></label>
       <button>Go on holiday</button>`;
  return `<form method="post" action="/holiday" aria-label="Holiday">${fields}</form>`;
}

/** @param {RoundRobin} roundRobin */
function roundRobinLink({ id, name }) {
  return `<a href="/round-robins/${escaped(id)}">${escaped(name)}</a>`;
}

/** @param {Summary} match */
function matchLine(match) {
  const title = `${match.game}, ${nameOf(match.seats.first)} against ${nameOf(match.seats.second)}`;
  return `<a href="/matches/${escaped(match.id)}">${escaped(title)}</a>: ${escaped(standingOf(match))}`;
}

/** @param {Summary} match */
function standingOf({ status, result, annulled, seats, clock, lastMove }) {
  if (annulled) return "annulled";
  if (result?.winner) return `${nameOf(result.winner === "first" ? seats.first : seats.second)} won (${result.reason})`;
  if (status !== "active") return result ? "drawn" : "aborted";
  const deadline = clock?.deadline.first ?? clock?.deadline.second;
  const due = clock?.pausedUntil ? `paused until ${time(clock.pausedUntil)}` : deadline && `due by ${time(deadline)}`;
  return [lastMove && `last move ${lastMove}`, due].filter(Boolean).join(", ") || "in play";
}

/** @param {Summary["seats"]["first"]} seat */
function nameOf({ bot, name }) {
  return bot ? "the bot" : (name ?? "a former member");
}

/** @param {Date | string} moment */
function time(moment) {
  return `${new Date(moment).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" })} UTC`;
}

/** @param {{ id: string, name: string }[]} choices */
function options(choices) {
  return choices.map(({ id, name }) => `<option value="${escaped(id)}">${escaped(name)}</option>`).join("");
}

/**
 * @param {string} title
 * @param {string[]} items markup
 */
function section(title, items) {
  const list = items.length ? `<ul>${items.map((item) => `<li>${item}`).join("")}</ul>` : "<p>None.</p>";
  return `<section aria-label="${title}"><h2>${title}</h2>${list}</section>`;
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
