import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { assertAccessible, BoardDriver } from "./support/board.js";
import { fixture, MARKUP_NAME, SITE_KEY } from "./support/fixture.js";

/** Fills in the lobby's form and presses Play. */
async function start(page, game, opponent, name = "") {
  await page.goto(fixture.api);
  await page.getByRole("radio", { name: game, exact: true }).check();
  await page.getByRole("radio", { name: opponent }).check();
  await page.getByLabel("Your name").fill(name);
  const board = new BoardDriver(page);
  await board.press("Play");
  return board;
}

test("the bot is played with no key to paste, and each call can be copied and run", async () => {
  const page = await fixture.page();
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const board = await start(page, "Spock", "The bot", MARKUP_NAME);
  const { id } = await board.play("a2-a3");
  await page.locator("turnwise-board").getByText(MARKUP_NAME).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(!(await page.content()).includes(SITE_KEY));

  const token = await page.locator("turnwise-board").getAttribute("token");
  assert.ok(urls.every((url) => !url.split("#")[0].includes(token) && !url.includes(SITE_KEY)));
  const commands = await page.locator(".calls pre").allTextContents();
  const env = { ...process.env, TURNWISE_KEY: SITE_KEY, no_proxy: "127.0.0.1" };
  const run = (command) => JSON.parse(execSync(command, { env, stdio: "pipe" }));
  assert.equal(run(commands.find((command) => command.includes("/moves"))).id, id);
  assert.equal(run(commands.at(-1)).seats.first.name, MARKUP_NAME);

  await page.reload();
  assert.equal((await board.shown(2)).id, id);
});

test("a friend joins by link", async () => {
  const host = await start(await fixture.page(), "Jungle", "A friend");
  const link = await host.page.getByRole("region", { name: "Invitation" }).locator("pre").textContent();
  assert.equal(new URL(link).search, "");
  const friend = new BoardDriver(await fixture.page());
  await friend.page.goto(link);
  await host.play("g3-g4");
  assert.equal((await friend.shown(1)).viewer, "second");
  await friend.play("a7-a6");
  await host.says("played a7-a6");
});

test("both sides are played on one device", async () => {
  const board = await start(await fixture.page(), "Spock", "Both sides");
  await board.play("a2-a3");
  await board.page.locator('[data-cell="e4"][aria-label*="can move"]').waitFor();
  assert.equal((await board.play("e4-e3")).history.length, 2);
});

test("a shared device hides each army from the other player", async () => {
  const board = await start(await fixture.page(), "Stratego", "Both sides");
  await board.press("Confirm set-up");
  await board.says("Pass the device to Blue");
  assert.equal(await board.cell("a1").isVisible(), false);
  await board.press("Show Blue’s view");
  await board.says("Swap pieces");
  assert.deepEqual(await board.cellsLabelled("Red"), []);
  await board.press("Confirm set-up");
  await board.press("Show Red’s view");
  await board.says("Your move");
  assert.equal((await board.cellsLabelled("Blue unknown")).length, 40);
});

test("where no local key is given, the page asks for a credential, and a player token will do", async () => {
  const page = await fixture.page();
  await page.route("**/local/key", (route) => route.fulfill({ status: 404 }));
  const board = await start(page, "Spock", "The bot");
  const enter = async (credential) => {
    await page.getByLabel("Site key or player token").fill(credential);
    await board.press("Continue");
  };
  await enter("wrong");
  await page.getByRole("dialog").getByRole("alert").getByText(/\w/).waitFor();
  await assertAccessible(page);

  const { token } = await fixture.call("POST", "/players/visitor/tokens");
  await enter(` ${token} `);
  assert.equal((await board.play("a2-a3")).seats.first.player, "visitor");
  assert.ok(!page.url().includes(token));
  assert.ok(!(await page.locator(".aside").textContent()).includes(token));
});

test("a page on another origin gets neither the local key nor a frame around the page", async () => {
  const { page } = await fixture.embed(await fixture.create({ game: "spock" }), "first");
  const ask = (api) =>
    fetch(`${api}/local/key`, { method: "POST" }).then(
      (response) => response.text(),
      () => "blocked",
    );
  assert.equal(await page.evaluate(ask, fixture.api), "blocked");
  const origin = new URL(page.url()).origin;
  assert.equal((await fetch(`${fixture.api}/local/key`, { method: "POST", headers: { origin } })).status, 403);

  const own = await page.goto(fixture.api);
  assert.match(own.headers()["content-security-policy"], /frame-ancestors 'none'/);
  assert.ok(!(await own.text()).includes(SITE_KEY));
  assert.equal(JSON.parse(await page.evaluate(ask, fixture.api)).key, SITE_KEY);
});

test("the reference lists every operation of the OpenAPI document", async () => {
  const page = await fixture.page();
  await page.goto(`${fixture.api}/#reference`);
  const { paths, webhooks } = await fixture.call("GET", "/openapi.json");
  const operations = Object.values({ ...paths, ...webhooks }).flatMap((item) => Object.values(item));
  await page.getByText("/v1/matches/{match}/moves", { exact: true }).first().click();
  assert.equal(await page.locator("details.card").count(), operations.filter(({ responses }) => responses).length);
  await page.locator("details[open]").getByText("version", { exact: true }).first().waitFor();
  await page.getByText("Credential: site key, seat token, player token").waitFor();
  await page.getByText("active | finished | aborted | …").waitFor();
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test(`axe finds nothing on the page, ${colorScheme} at ${width} pixels, and nothing overflows`, async () => {
    const page = await fixture.page({ colorScheme, viewport: { width, height: 800 } });
    const inspect = async (text) => {
      await page.getByText(text).first().waitFor();
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    };
    await page.goto(fixture.api);
    await inspect("How to play");
    await (await start(page, "Spock", "A friend", "W".repeat(100))).play("a2-a3");
    await inspect("Red to move");
    await page.getByRole("link", { name: "API reference" }).click();
    await page.getByText("/v1/matches/{match}/moves", { exact: true }).first().click();
    await inspect("Parameters");
  });
}
