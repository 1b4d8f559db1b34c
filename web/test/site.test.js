import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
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

/** Lists and events may lag, so the page is loaded again until the text is there. */
async function reloadUntil(page, url, text) {
  for (let tries = 0; tries < 50; tries++) {
    await page.goto(url);
    if (await page.getByText(text).count()) return;
    await setTimeout(200);
  }
  assert.fail(`${url} never showed ${text}`);
}

test("the example site signs members in, embeds their match and hears how it ended", async () => {
  const env = { TURNWISE_API: fixture.api, TURNWISE_SITE_KEY: SITE_KEY, PORT: "0" };
  const site = await fixture.launch(process.execPath, [join(ROOT, "examples/site/server.js")], env);
  const guest = await signIn(site, MARKUP_NAME);
  const host = await signIn(site, "Host");
  await host.page.getByLabel("Game").selectOption("spock");
  await host.page.getByLabel("Opponent").selectOption({ label: MARKUP_NAME });
  await host.press("Play");
  await host.play("a2-a3");
  assert.ok(!(await host.page.content()).includes(SITE_KEY));
  await assertAccessible(host.page);

  const outsider = await signIn(site, "Outsider");
  await outsider.page.goto(host.page.url());
  await outsider.says("This match cannot be shown");

  await reloadUntil(guest.page, site, "spock, Host against");
  await guest.page.getByRole("link", { name: "spock" }).click();
  await guest.play("e4-e3");
  await host.press("Resign");
  await host.press("Yes, resign");
  await guest.says("You won");
  await reloadUntil(host.page, site, `${MARKUP_NAME} won`);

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
