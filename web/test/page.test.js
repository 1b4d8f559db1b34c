import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { assertAccessible, BoardDriver } from "./support/board.js";
import { fixture, MARKUP_NAME, SITE_KEY } from "./support/fixture.js";
import { everythingIn, start } from "./support/page.js";

test("the bot is played with no key to paste, and each call can be copied and run", async () => {
  const page = await fixture.page({ permissions: ["clipboard-read", "clipboard-write"] });
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const board = await start(page, "Spock", "The bot", { "Your name": MARKUP_NAME });
  await board.shown();
  const run = (command, env) =>
    JSON.parse(execSync(command, { env: { PATH: process.env.PATH, ...env }, stdio: "pipe" }));
  const creation = page.locator(".calls > li").last();
  await creation.getByRole("button", { name: "Copy the command" }).click();
  await creation.getByText("Copied").waitFor();
  assert.equal(run(await page.evaluate(() => navigator.clipboard.readText())).seats.first.name, MARKUP_NAME);
  assert.equal(run(await creation.locator("pre").textContent(), { TURNWISE_SITE_KEY: SITE_KEY }).game, "spock");

  const { id } = await board.play("a2-a3");
  await page.locator("turnwise-board").getByText(MARKUP_NAME).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(!(await everythingIn(page)).includes(SITE_KEY));
  const token = await page.locator("turnwise-board").getAttribute("token");
  assert.ok(urls.every((url) => !url.includes(token) && !url.includes(SITE_KEY)));
  const commands = await page.locator(".calls pre").allTextContents();
  assert.equal(run(commands.find((command) => command.includes("/moves"))).id, id);

  await page.reload();
  assert.equal((await board.shown(2)).id, id);
});

test("a friend joins by link and gives a name, no clock runs meanwhile, and an address only watches", async () => {
  const host = await start(await fixture.page(), "Jungle", "A friend", { Clock: { label: "5 min + 3 s" } });
  const invitation = host.page.getByRole("region", { name: "Invitation" });
  const link = await invitation.locator("pre").textContent();
  assert.equal(new URL(link).search, "");
  assert.deepEqual((await host.play("g3-g4")).clock.deadline, { first: null, second: null });

  const friend = new BoardDriver(await fixture.page());
  await friend.page.goto(link);
  await friend.page.getByLabel("Your name").fill("Robin");
  await friend.press("Tell your friend");
  await host.says("Robin");
  await invitation.waitFor({ state: "detached" });
  const friendToken = await friend.page.locator("turnwise-board").getAttribute("token");
  assert.ok(!(await everythingIn(host.page)).includes(friendToken));
  await friend.page.reload();
  assert.notEqual((await friend.play("a7-a6")).clock.deadline.first, null);
  await host.says("played a7-a6");

  const onlooker = new BoardDriver(await fixture.page());
  for (const address of [
    host.page.url(),
    friend.page.url(),
    await host.page.locator(".links pre").first().textContent(),
  ]) {
    await onlooker.page.goto("about:blank");
    await onlooker.page.goto(address);
    assert.equal((await onlooker.shown(2)).viewer, "spectator");
  }

  await host.page.getByRole("link", { name: "Games" }).click();
  await host.page.getByRole("link", { name: "Jungle Your move · Robin" }).click();
  await host.says("played a7-a6");
  await host.play("g4-g5");
});

test("an address with both seats' tokens, as there once were, opens and is then cleared of them", async () => {
  const { id, tokens } = await fixture.create({ game: "spock" });
  const board = new BoardDriver(await fixture.page());
  await board.page.goto(`${fixture.api}/#match=${id}&token=${tokens.first}&friend=${tokens.second}`);
  await board.says("Send this link");
  assert.equal(new URL(board.page.url()).hash, `#match=${id}`);
  await board.page.reload();
  assert.equal((await board.shown()).viewer, "first");
});

test("a game's options are set in the form", async () => {
  const page = await fixture.page();
  const chess = await start(page, "Chess", "A friend", { Chess960: true });
  assert.deepEqual((await chess.shown()).options, { chess960: true });
  const stratego = await start(page, "Stratego", "A friend", { "without an attack": "150" });
  assert.deepEqual((await stratego.shown()).options, { quietLimit: 150 });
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
    await (await start(page, "Spock", "A friend", { "Your name": "W".repeat(100) })).play("a2-a3");
    await inspect("Red to move");
    await page.getByRole("link", { name: "Games" }).click();
    await inspect("Their move");
    await page.getByRole("link", { name: "API reference" }).click();
    await page.getByText("/v1/matches/{match}/moves", { exact: true }).first().click();
    await inspect("Parameters");
  });
}
