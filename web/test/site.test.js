import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pairings, standings } from "../../examples/site/round-robin.js";
import { assertAccessible, BoardDriver } from "./support/board.js";
import { fixture, MARKUP_NAME, ROOT, SITE_KEY } from "./support/fixture.js";

async function signIn(site, name) {
  const board = new BoardDriver(await fixture.page());
  await board.page.goto(site);
  await board.page.getByLabel("Name").fill(name);
  await board.page.getByLabel("Password").fill("a password");
  await board.press("Sign in");
  await board.says(`Welcome, ${name}.`);
  return board;
}

/** Lists and events may lag, so the page is loaded again until this is there. */
async function reloadUntil(page, url, locator) {
  for (let tries = 0; tries < 50; tries++) {
    await page.goto(url);
    if (await locator.count()) return;
    await setTimeout(200);
  }
  assert.fail(`${url} never showed ${locator}`);
}

function withToken(route, token) {
  return { headers: { ...route.request().headers(), authorization: `Bearer ${token}` } };
}

function openClub() {
  const env = { TURNWISE_API: fixture.api, TURNWISE_SITE_KEY: SITE_KEY, PORT: "0" };
  return fixture.launch(process.execPath, [join(ROOT, "examples/site/server.js")], env);
}

test("the example site signs members in, embeds their match, renews a token and hears how it ended", async () => {
  const site = await openClub();
  const guest = await signIn(site, MARKUP_NAME);
  const host = await signIn(site, "Host");
  await host.page.getByRole("form", { name: "New match" }).getByLabel("Game").selectOption("spock");
  await host.page.getByLabel("Opponent").selectOption({ label: MARKUP_NAME });
  await host.press("Play");
  await host.play("a2-a3");
  assert.ok(!(await host.page.content()).includes(SITE_KEY));
  await assertAccessible(host.page);

  const outsider = await signIn(site, "Outsider");
  await outsider.page.goto(host.page.url());
  await outsider.says("This match cannot be shown");

  await reloadUntil(guest.page, site, guest.page.getByRole("region", { name: "Your turn" }).getByText("a2-a3"));
  await guest.page.getByRole("link", { name: "spock" }).click();
  const { seats } = await guest.shown();
  // From here the page's token is one that has run out, and the club answers only once the move is in hand.
  const { token: expired } = await fixture.call("POST", `/players/${seats.second.player}/tokens`, { ttlSeconds: 1 });
  await setTimeout(2000);
  let isRenewed = false;
  const refused = guest.page.waitForResponse((response) => response.url().includes("/moves"));
  await guest.page.route("**/v1/matches/**", (route) => route.continue(isRenewed ? {} : withToken(route, expired)));
  await guest.page.route(`${site}/token`, async (route) => {
    await refused;
    isRenewed = true;
    await route.continue();
  });
  assert.equal((await guest.play("e4-e3")).history[1].move, "e4-e3");
  assert.equal((await refused).status(), 401);

  const foreign = await fixture.create({ game: "jungle" });
  await fixture.call("POST", `/matches/${foreign.id}/adjudicate`, { winner: "first" });
  await host.press("Resign");
  await host.press("Yes, resign");
  await guest.says("You won");
  await reloadUntil(host.page, site, host.page.getByText(`${MARKUP_NAME} won`));
  assert.equal(await host.page.getByRole("region", { name: "Club results" }).getByRole("listitem").count(), 1);

  const unsigned = await fetch(`${site}/webhook`, {
    method: "POST",
    headers: {
      "webhook-id": "1",
      "webhook-timestamp": String(Math.floor(Date.now() / 1000)),
      "webhook-signature": "v1,AA==",
    },
    body: JSON.stringify({ type: "match.finished", data: { id: "made-up" } }),
  });
  assert.equal(unsigned.status, 401);
});

test("the example site runs a round robin, through two holidays, rulings and an annulment", async () => {
  const site = await openClub();
  const [ann, bo] = [await signIn(site, "Ann"), await signIn(site, "Bo"), await signIn(site, "Cy")];
  await ann.page.getByLabel("Days").fill("3");
  await ann.press("Go on holiday");
  await ann.says("Your clocks are stopped");
  const form = ann.page.getByRole("form", { name: "New round robin" });
  for (const name of ["Bo", "Cy"]) await form.getByLabel(name, { exact: true }).check();
  await form.getByLabel("Title").fill(MARKUP_NAME);
  await form.getByLabel("Game").selectOption("spock");
  await ann.press("Start a round robin");
  await ann.says("Tie-break");

  const table = ann.page.url();
  const daysPaused = async () => {
    const { items } = await fixture.call("GET", `/matches?tag=round-robin:${table.split("/").at(-1)}`);
    const days = ({ pausedUntil }) => (pausedUntil ? Math.round((Date.parse(pausedUntil) - Date.now()) / 864e5) : 0);
    for (const match of items) matches[pairOf(match)] = match;
    return Object.fromEntries(items.map((match) => [pairOf(match), days(match.clock)]));
  };
  const pairOf = ({ seats }) => seats.first.name + seats.second.name;
  const matches = {};
  assert.deepEqual(await daysPaused(), { AnnBo: 3, BoCy: 0, CyAnn: 3 });
  await bo.press("Go on holiday");
  await bo.says("Your clocks are stopped");
  assert.deepEqual(await daysPaused(), { AnnBo: 7, BoCy: 7, CyAnn: 3 });
  await assertAccessible(bo.page);
  await bo.press("I am back");
  await bo.says("Go on holiday");
  assert.deepEqual(await daysPaused(), { AnnBo: 3, BoCy: 0, CyAnn: 3 });

  const rule = (pair, action, body) => fixture.call("POST", `/matches/${matches[pair].id}/${action}`, body);
  await rule("AnnBo", "adjudicate", { winner: "second" });
  await rule("BoCy", "adjudicate", { winner: null });
  await rule("CyAnn", "adjudicate", { winner: "first" });
  await rule("CyAnn", "annul");
  await reloadUntil(ann.page, table, ann.page.getByText("annulled"));
  assert.deepEqual(await ann.page.locator("tbody tr").allInnerTexts(), [
    "1\tBo\t2\t1.5\t0.25",
    "2\tCy\t1\t0.5\t0.75",
    "3\tAnn\t1\t0\t0",
  ]);
  await assertAccessible(ann.page);
});

test("in a round robin of any size each pair meets once, and first moves are shared out evenly", () => {
  for (let size = 3; size <= 10; size++) {
    const players = Array.from({ length: size }, (_, id) => ({ id }));
    const pairs = pairings(players);
    assert.equal(new Set(pairs.map(([a, b]) => 2 ** a.id + 2 ** b.id)).size, (size * (size - 1)) / 2);
    for (const player of players) {
      const [first, second] = [0, 1].map((seat) => pairs.filter((pair) => pair[seat] === player).length);
      assert.ok(first + second === size - 1 && Math.abs(first - second) <= 1);
    }
    assert.ok(standings(players, []).every(({ place }) => place === 1));
  }
});
