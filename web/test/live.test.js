import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture } from "./support/fixture.js";

test("two players and a spectator follow one match over WebSockets", async () => {
  const match = await fixture.create({ game: "spock", visibility: "public" });
  const boards = [];
  const sockets = [];
  for (const seat of ["first", "second", undefined]) {
    const page = await fixture.page();
    const opening = page.waitForEvent("websocket");
    boards.push(await fixture.embed(match, seat, page));
    sockets.push(await opening);
  }
  const [blue, red, spectator] = boards;
  await blue.play("a2-a3");
  await red.shown(1);
  const { version } = await red.shown();
  const isNews = ({ payload }) => JSON.parse(payload).version > version;
  const notices = sockets.map((socket) => socket.waitForEvent("framereceived", isNews));
  await red.play("e4-e3");
  await Promise.all(notices);
  for (const board of boards) {
    await board.shown(2);
    assert.deepEqual(await board.cellsLabelled("last move"), ["e3", "e4"]);
  }
  assert.deepEqual(await spectator.cellsLabelled("can move"), []);
  assert.equal(await spectator.page.getByRole("button", { name: "Resign" }).count(), 0);

  await blue.press("Offer draw");
  await red.says("Blue offers a draw.");
  await red.press("Decline");
  await red.press("Take back");
  await blue.press("Accept");
  await spectator.says("Red to move");
  await blue.press("Offer draw");
  await red.press("Accept");
  for (const board of boards) await board.says("The players agreed");
});

test("the question of resigning outlasts the opponent's move", async () => {
  const match = await fixture.create({ game: "spock", moves: ["a2-a3"] });
  const board = await fixture.embed(match, "first");
  await board.press("Resign");
  await fixture.move(match, "second", "e4-e3");
  await board.shown(2);
  await board.press("Yes, resign");
  await board.says("You lost");
});

test("the question of aborting goes once both have moved", async () => {
  const match = await fixture.create({ game: "spock", moves: ["a2-a3"] });
  const board = await fixture.embed(match, "first");
  await board.press("Abort");
  await board.says("End this match without a result?");
  await fixture.move(match, "second", "e4-e3");
  await board.shown(2);
  assert.equal(await board.page.getByRole("button", { name: /abort/i }).count(), 0);
});

test("without a WebSocket the opponent's move comes by polling", async () => {
  const match = await fixture.create({ game: "jungle" });
  const page = await fixture.page();
  await page.routeWebSocket(/./, (socket) => socket.close());
  const board = await fixture.embed(match, "second", page);
  await fixture.move(match, "first", "g3-g4");
  await board.says("played g3-g4");
});

test("a move whose answer is lost is sent again and made once", async () => {
  const match = await fixture.create({ game: "spock", seats: { second: { bot: { level: 1, seed: 1 } } } });
  const page = await fixture.page();
  await page.routeWebSocket(/./, () => {});
  const board = await fixture.embed(match, "first", page);
  let isCut = true;
  await page.route("**/v1/matches/**", async (route) => {
    if (!isCut) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await board.click("a2-a3");
  await board.says("Connection lost. Trying again; your move is kept");
  assert.match(await board.label("a3"), /Blue rock/);
  await assertAccessible(page);

  const resent = page.waitForResponse("**/moves?*");
  isCut = false;
  assert.equal((await resent).headers()["idempotent-replayed"], "true");
  assert.equal((await board.shown(2)).history.length, 2);
  await page.getByText("Connection lost").waitFor({ state: "hidden" });
});

test("a refused move is taken off the board, with the reason", async () => {
  const board = await fixture.embed(await fixture.create({ game: "spock" }), "first");
  await board.page.route("**/moves?*", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), move: "a2-a5" } }),
  );
  await board.click("a2-a3");
  await board.page.getByRole("alert").getByText("a2-a5").waitFor();
  assert.match(await board.label("a2"), /Blue rock, can move/);
});

test("a clock runs down, and the board shows the time-out", async () => {
  const clock = { type: "perMove", seconds: 60 };
  const board = await fixture.embed(await fixture.create({ game: "spock", clock }), "first");
  const timer = board.page.getByRole("timer", { name: "Blue’s clock" });
  await timer.getByText(/0:5\d/).waitFor();

  const hurried = await fixture.create({ game: "spock", clock: { ...clock, seconds: 3 } });
  await fixture.move(hurried, "first", "a2-a3");
  await fixture.move(hurried, "second", "e4-e3");
  await (await fixture.embed(hurried, "second", board.page)).says("Blue ran out of time.");
});

test("a private match without a token says why it cannot be shown", async () => {
  const board = await fixture.visit(await fixture.page(), await fixture.create({ game: "spock" }));
  await board.says("This match cannot be shown");
  assert.equal(await board.page.locator("[data-cell]").count(), 0);
});

test("a renewed token keeps a half-made set-up, and another match replaces the board", async () => {
  const match = await fixture.create({ game: "stratego-barrage" });
  const board = await fixture.embed(match, "first");
  await board.says("Swap pieces");
  const [flag] = await board.cellsLabelled("Red flag");
  const [vacant] = (await board.cellsLabelled("empty")).filter((cell) => /^\w[1-4]$/.test(cell));
  await board.click(`${flag}-${vacant}`);
  await board.set(
    await fixture.call("POST", `/matches/${match.id}/tokens?seat=first`).then(({ token }) => ({ token })),
  );
  await board.press("Confirm set-up");
  await board.says("Waiting for Blue");
  assert.equal((await fixture.read(match)).state.board[vacant].piece, "flag");

  const next = await fixture.create({ game: "spock" });
  await board.set({ match: next.id, token: next.tokens.first });
  await board.says("Your move");
  assert.equal(await board.page.locator("[data-cell]").count(), 25);
});

test("a spectator who is looking back stays there as the match goes on", async () => {
  const match = await fixture.create({ game: "spock", visibility: "public", moves: ["a2-a3", "e4-e3"] });
  const board = await fixture.embed(match);
  await board.press("Previous move");
  await board.says("Move 1 of 2");
  await fixture.move(match, "first", "b2-b3");
  await board.says("Move 1 of 3");
  await board.press("Latest move");
  await board.says("Red to move");
});

test("a revoked token is reported, and a new one carries on", async () => {
  const match = await fixture.create({ game: "spock" });
  const page = await fixture.page();
  const board = await fixture.embed(match, "first", page);
  const element = page.locator("turnwise-board");
  await element.evaluate((node) => {
    node.addEventListener("turnwise-error", () => node.classList.add("refused"));
  });
  const { token } = await fixture.call("POST", `/matches/${match.id}/tokens?seat=first`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.locator("turnwise-board.refused").getByText("Your access to this match has run out").waitFor();
  await element.evaluate((node, fresh) => node.setAttribute("token", fresh), token);
  assert.equal((await board.play("a2-a3")).history[0].move, "a2-a3");
});
