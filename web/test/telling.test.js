import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture } from "./support/fixture.js";

const AGAINST_BOT = { second: { bot: { level: 1, seed: 1, timeMs: 50 } } };
const BARRAGE = ["setup:FB8/N9/4Y5/S3GM3S", "setup:8BF/10/3Y4N1/1S2MG2S1"];
const FOOLS_MATE = ["f3", "e5", "g4"];

const act = (match, seat, path, body) => fixture.call("POST", `/matches/${match.id}/${path}?seat=${seat}`, body);
const offer = async (match, seat, type) =>
  act(match, seat, "offers", { type, version: (await fixture.read(match)).version });

test("an ending says why, and on a shared device names the winner", async () => {
  const match = await fixture.create({ game: "chess", moves: FOOLS_MATE });
  const board = await fixture.embed(match, "second");
  const { state } = await board.play("d8-h4");
  assert.match(state.result.detail, /checkmate/i);
  assert.equal(await board.status(), `You won ${state.result.detail}.`);
  await board.set({ "shared-device": "" });
  assert.match(await board.status(), /^Black won/);

  await fixture.embed(await fixture.create({ game: "spock" }), "first", board.page);
  await board.press("Abort");
  await board.press("Yes, abort");
  await board.says("Blue called it off before both had moved.");
});

test("Turnover shows check, and says why a piece does not respond", async () => {
  const match = await fixture.create({ game: "turnover", position: "6k1/8/8/r7/8/8/1B5P/K7 w" });
  const board = await fixture.embed(match, "first");
  await board.says("Your move: you are in check");
  assert.deepEqual(await board.cellsLabelled("in check"), ["a1"]);
  await board.click("h2");
  await board.says("You are in check, and the pawn on h2 cannot answer it.");
  await board.click("b2");
  await board.says("Its middle ring will move.");
});

test("an attack is undecided until the referee answers, and is marked in the move list", async () => {
  const match = await fixture.create({ game: "stratego-barrage", moves: [...BARRAGE, "a4-b4", "i7-j7"] });
  const board = await fixture.embed(match, "first");
  await board.beforeAnswer("b4-b7", async () => {
    assert.deepEqual(await board.contents("b4", "b7"), ["Red scout", "Blue unknown piece"]);
    assert.deepEqual(await board.cellsLabelled("attacked"), ["b7"]);
  });
  const marks = board.page.getByRole("list", { name: "Moves" }).getByRole("img");
  assert.equal(await marks.getAttribute("aria-label"), "Red’s Scout attacked Blue’s Scout and both fell.");
});

test("a piece that is lost in the fog is reported, after a reload too", async () => {
  const match = await fixture.create({ game: "dark-turnover", moves: ["a1-a3", "b8-b6", "a3-a4", "h8-h7", "a4-a5"] });
  const board = await fixture.embed(match, "first");
  await fixture.move(match, "second", "b6-a5");
  await board.says("Gold’s pawn on a5 was taken.");
  await board.page.reload();
  await board.says("Gold’s pawn on a5 was taken.");
});

test("an offer shows while one looks back, and a declined one is reported", async () => {
  const match = await fixture.create({ game: "spock", moves: ["a2-a3", "e4-e3"] });
  const board = await fixture.embed(match, "first");
  await board.press("Previous move");
  await board.says("Move 1 of 2");
  await offer(match, "second", "draw");
  await board.says("Red offers a draw.");
  await board.press("Decline");
  await board.press("Back to the match");

  await board.press("Take back");
  await board.says("Your offer is waiting");
  await act(match, "second", `offers/${(await fixture.read(match)).offers[0].id}/decline`);
  await board.says("Red declined the take-back.");
});

test("a double click on Take back undoes one turn, and arrow keys step through the moves", async () => {
  const moves = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"];
  const match = await fixture.create({ game: "chess", moves, seats: AGAINST_BOT });
  const board = await fixture.embed(match, "first");
  // The clicks are far enough apart for the first to be answered.
  await board.page.getByRole("button", { name: "Take back" }).hover();
  await board.page.mouse.down();
  await board.page.mouse.up();
  await board.page.waitForFunction(() => window.shownMatch.state.ply === 4);
  await board.page.getByRole("button", { name: "Take back" }).dispatchEvent("click", { detail: 2 });

  await board.page.getByRole("list", { name: "Moves" }).focus();
  for (const [key, text] of [
    ["ArrowLeft", "Move 3 of 4"],
    ["ArrowUp", "Move 2 of 4"],
    ["Home", "Move 0 of 4"],
    ["ArrowRight", "Move 1 of 4"],
    ["End", "Your move"],
  ]) {
    await board.page.keyboard.press(key);
    await board.says(text);
  }
  assert.equal((await fixture.read(match)).state.ply, 4);
});

test("the record is downloaded and copied", async () => {
  const page = await fixture.page({ permissions: ["clipboard-read", "clipboard-write"] });
  const match = await fixture.create({ game: "chess", moves: FOOLS_MATE });
  const board = await fixture.embed(match, "first", page);
  const [file] = await Promise.all([page.waitForEvent("download"), board.press("Download the record")]);
  const text = readFileSync(await file.path(), "utf8");
  assert.equal(file.suggestedFilename(), `chess-${match.id}.pgn`);
  assert.match(text, /1\. f3 e5 2\. g4/);
  await board.press("Copy the record");
  await board.says("The record is copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
});

test("with confirm, a move is shown but not sent until it is confirmed", async () => {
  const board = await fixture.embed(await fixture.create({ game: "chess" }), "first");
  await board.set({ confirm: "" });
  await board.click("e2-e3");
  await board.says("Play e2-e3?");
  assert.deepEqual(await board.contents("e2", "e3"), ["empty", "White pawn"]);
  await board.press("Cancel");
  await board.drag("e2", "e4");
  await board.press("Confirm move");
  assert.deepEqual(await board.shown(1).then(({ history }) => history.map(({ label }) => label)), ["e4"]);
});

test("a site renews a dead token on the element's event, and the move in hand is made", async () => {
  const match = await fixture.create({ game: "chess" });
  const board = await fixture.embed(match, "first");
  await board.click("e2");
  const { token } = await fixture.call("POST", `/matches/${match.id}/tokens?seat=first`);
  await board.page.evaluate((fresh) => {
    addEventListener("turnwise-unauthorized", ({ target }) => target.setAttribute("token", fresh));
  }, token);
  assert.equal((await board.play("e4")).history[0].label, "e4");
});

test("a site translates every word", async () => {
  const clock = { type: "byoyomi", initialSeconds: 600, periods: 3, periodSeconds: 30 };
  const match = await fixture.create({ game: "chess", moves: ["e4", "d5", "exd5", "Qxd5"], clock });
  const board = await fixture.embed(match, "first");
  await board.says("was taken");
  const { pieces } = await fixture.call("GET", "/games/chess");
  await board.page.evaluate(
    async ([api, terms]) => {
      const { ENGLISH, translate } = await import(`${api}/v1/embed.js`);
      // Our own words become dots, and the values in them stay.
      const blank = (text) => text.replace(/(\{\w+\})|[a-z]+/gi, (_, slot) => slot ?? "·");
      const words = Object.fromEntries(Object.entries(ENGLISH).map(([key, text]) => [key, blank(text)]));
      translate({ ...words, yourMove: () => "Ход ваш" }, Object.fromEntries(terms.map((text) => [text, "·"])));
    },
    [fixture.api, [...pieces, "White", "Black", "Chess"]],
  );
  await board.says("Ход ваш");
  await board.click("a1");
  const left = await board.page.locator("turnwise-board").evaluate(({ shadowRoot }) => {
    const nodes = [...shadowRoot.querySelectorAll("*")];
    const texts = nodes.flatMap((node) => [...node.childNodes].map(({ nodeValue }) => nodeValue));
    const labels = nodes.flatMap((node) =>
      ["title", "aria-label", "data-empty"].map((name) => node.getAttribute(name)),
    );
    return [...texts, ...labels].join(" ").match(/\b[a-z]{2,}\b/gi);
  });
  assert.equal(left, null);
});

test("on a phone, upright or on its side, what needs an answer is on the screen with the board", async () => {
  const page = await fixture.page({ viewport: { width: 375, height: 667 }, colorScheme: "dark" });
  const match = await fixture.create({ game: "luzhanqi" });
  const board = await fixture.visit(page, match, match.tokens.first);
  const assertOnScreen = async (locator) => {
    await locator.waitFor();
    const { y, height } = await locator.boundingBox();
    assert.ok(y >= -1 && y + height <= page.viewportSize().height + 1, `from ${y} to ${y + height}`);
  };
  await assertOnScreen(page.getByRole("button", { name: "Confirm set-up" }));

  const fought = await fixture.create({ game: "stratego-barrage", moves: [...BARRAGE, "a4-b4", "b7-b4"] });
  await offer(fought, "second", "draw");
  await fixture.embed(fought, "first", page);
  await assertOnScreen(page.getByText("attacked Red’s Scout"));
  await assertOnScreen(page.getByRole("button", { name: "Accept" }));
  await assertAccessible(page);

  await page.setViewportSize({ width: 667, height: 375 });
  await page.locator("turnwise-board").evaluate((element) => element.scrollIntoView());
  for (const part of [board.cell("a1"), board.cell("j10"), page.getByRole("button", { name: "Accept" })]) {
    await assertOnScreen(part);
  }
});
