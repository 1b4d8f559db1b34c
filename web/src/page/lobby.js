/** @import { Game } from "../types.js" */
import { boardDrawing, centreOf, pieceMarkup } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { newMatchForm } from "./new-match.js";
import { rulesOf } from "./rules.js";
import { allGames } from "./service.js";
import { yourMatches } from "./your-matches.js";

/**
 * The games to choose from, and the chosen one's rules and settings.
 * @param {URLSearchParams} place
 */
export async function lobbyPage(place) {
  // The smallest boards are the quickest to learn, so they come first.
  const games = (await allGames()).sort(
    (a, b) => Number(a.hiddenInformation) - Number(b.hiddenInformation) || sizeOf(a) - sizeOf(b),
  );
  const title = html("h2");
  const analysis = html("a", {}, "Analysis board");
  const rules = html("section", { class: "card about", "aria-label": "Rules" });
  const form = newMatchForm();
  /** @param {Game} game */
  const show = (game) => {
    title.textContent = game.name;
    rules.replaceChildren(html("h2", {}, `How to play ${game.name}`), rulesOf(game));
    form.setGame(game, (options) => {
      analysis.href = `#${new URLSearchParams({ analysis: game.id, ...(options && { options: JSON.stringify(options) }) })}`;
    });
  };

  const chosen = games.find(({ id }) => id === place.get("game")) ?? games[0];
  const tiles = games.map((game) => {
    const radio = html("input", { type: "radio", name: "game", value: game.id });
    radio.checked = game === chosen;
    radio.onchange = () => {
      history.replaceState(null, "", `#${new URLSearchParams({ game: game.id })}`);
      show(game);
    };
    const cover = html("span", { class: "cover" }, coverOf(game));
    return html("label", { class: "tile" }, radio, cover, html("span", {}, game.name));
  });
  show(chosen);
  document.title = "Turnwise";
  // On a phone the tiles scroll sideways.
  requestAnimationFrame(() => tiles[games.indexOf(chosen)].scrollIntoView({ block: "nearest", inline: "center" }));
  return html(
    "div",
    { class: "lobby" },
    html(
      "div",
      { class: "intro" },
      html("h1", {}, "Board games for your site"),
      html("p", {}, "A referee and an opponent behind one HTTP API. Play a match here, and see every call it makes."),
    ),
    yourMatches(games),
    html("div", { class: "tiles", role: "radiogroup", "aria-label": "Game" }, ...tiles),
    html(
      "section",
      { class: "card start", "aria-label": "New match" },
      html("div", { class: "title" }, title, analysis),
      form.node,
    ),
    rules,
  );
}

/** @param {Game} game */
function sizeOf({ artwork: { layout } }) {
  return layout.columns.length * layout.rows.length;
}

/**
 * The board a few moves into a match.
 * @param {Game} game
 */
function coverOf({ artwork, cells }) {
  const { board, visible } = artwork.sample;
  const contents = cells.map((cell) => {
    const { x, y } = centreOf(artwork, cell, "first");
    const fog = visible && !visible.includes(cell.id) ? artwork.marks.fog : "";
    const markup = board[cell.id] ? pieceMarkup(artwork, board[cell.id]) : fog;
    return markup && `<g transform="translate(${x} ${y})">${markup}</g>`;
  });
  return boardDrawing(artwork, "first", contents.join(""));
}
