import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture, SITE_KEY } from "./support/fixture.js";
import { everythingIn, start } from "./support/page.js";

const OTHER = { first: "second", second: "first" };

test("both sides are played on one device, the result names the winner, and one click starts a rematch", async () => {
  const board = await start(await fixture.page(), "Spock", "Both sides");
  await board.play("a2-a3");
  await board.page.locator('[data-cell="e4"][aria-label*="can move"]').waitFor();
  const { id } = await board.play("e4-e3");
  await board.page.locator('[data-cell="a3"][aria-label*="can move"]').waitFor();
  await board.press("Resign");
  await board.press("Yes, resign");
  await board.says("Red won");
  assert.doesNotMatch(await board.status(), /You/);

  await board.press("Rematch");
  await board.page.waitForFunction((old) => window.shownMatch.id !== old, id);
  await board.play("a2-a3");
  await board.page.locator('[data-cell="e4"][aria-label*="can move"]').waitFor();
});

test("in each hidden game, a shared device holds no secret of the other seat, even after a reload", async () => {
  const games = (await fixture.call("GET", "/games?limit=100")).items.filter((game) => game.hiddenInformation);
  assert.ok(games.length >= 4);
  const page = await fixture.page();
  await page.clock.install();
  for (const { id } of games) await playInTurn(page, await fixture.call("GET", `/games/${id}`));
  await assertAccessible(page);
});

async function playInTurn(page, game) {
  const created = page.waitForResponse((response) => response.url().endsWith("/v1/matches"));
  const board = await start(page, game.name, "Both sides");
  const match = await (await created).json();
  const moves = { first: [], second: [] };

  /** A seat's token, its views as the API words them, and its moves that the other seat has not seen. */
  const secretsOf = async (seat) => {
    const seen = (await fixture.read(match, OTHER[seat])).history.map(({ move }) => move);
    const unseen = moves[seat].filter((move) => !seen.includes(move));
    return [match.tokens[seat], `"viewer": "${seat}"`, ...unseen];
  };
  const secretsShown = async (...seats) => {
    const everything = await everythingIn(page);
    const secrets = (await Promise.all(seats.map(secretsOf))).flat();
    return [SITE_KEY, ...secrets].filter((secret) => everything.includes(secret));
  };
  const passTo = async (seat) => {
    await board.says(`Pass the device to ${game.seats[seat]}`);
    assert.deepEqual(await secretsShown("first", "second"), [], game.id);
    assert.equal(await page.locator("[data-cell]").count(), 0);
  };

  for (const seat of game.setup ? ["first", "second", "first"] : ["first", "second"]) {
    await passTo(seat);
    const before = await fixture.read(match, seat);
    const { state } = before;
    if (state.phase === "play" && seat === "first") {
      await page.reload();
      await passTo(seat);
    }
    await board.press(`Show ${game.seats[seat]}’s view`);
    await board.says(state.phase === "setup" ? "Confirm set-up" : "Your move");
    assert.deepEqual(await secretsShown(OTHER[seat]), [], game.id);
    assert.ok((await secretsShown(seat)).includes(`"viewer": "${seat}"`), "the search reaches the answers");
    const sent = page.waitForRequest("**/moves?*");
    if (state.phase === "setup") await board.press("Confirm set-up");
    else await board.click(state.legalMoves.find((move) => !state.board[move.split(/[-x]/)[1]]));
    moves[seat].push((await sent).postDataJSON().move);
    await page.waitForFunction((old) => shownMatch.id === old.id && shownMatch.version > old.version, before);
    await page.clock.fastForward(2000);
  }
  assert.ok((await secretsOf("first")).length > 2, `${game.id} had a secret move to look for`);
}
