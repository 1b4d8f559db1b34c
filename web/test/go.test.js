import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, BoardDriver } from "./support/board.js";
import { fixture } from "./support/fixture.js";
import { start } from "./support/page.js";

const NINE = { game: "go", options: { size: 9 } };
/** Black has five columns and White four, which with komi leaves Black 1.5 ahead. */
const WALLS = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((row) => [`e${row}`, `f${row}`]);
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

test("Go: a capture shows at once and is counted, and a ko is refused with its rule", async () => {
  const match = await fixture.create({ ...NINE, moves: ["d5", "f6", "e6", "f4", "e4", "g5", "a1", "e5"] });
  const [black, white] = [await fixture.embed(match, "first"), await fixture.embed(match, "second")];
  await white.click("c3");
  await white.says("It is not your turn.");
  await black.click("e5");
  await black.says("There is a stone on E5.");
  await black.beforeAnswer("f5", async () => {
    assert.deepEqual(await black.contents("e5", "f5"), ["empty", "Black stone"]);
  });

  await white.says("Black captured a stone.");
  assert.match(await white.page.locator(".far").textContent(), /Prisoners 1/);
  assert.match(await white.page.locator(".near").textContent(), /Prisoners 0 · Komi 7\.5/);
  assert.deepEqual(await white.cellsLabelled("last move"), ["f5"]);
  assert.deepEqual(await white.cellsLabelled("cannot be played"), ["e5"]);
  await white.click("e5");
  await white.says(/\bko\b/);
  await assertAccessible(white.page);

  await white.press("Pass");
  await black.says("White passed.");
  await black.says("If you pass too, the board is counted.");
  assert.deepEqual((await black.moveList()).slice(-2), ["F5", "pass"]);
});

test("Go by keyboard: a stone, and a pass whose button keeps the focus", async () => {
  const match = await fixture.create(NINE);
  const board = await fixture.embed(match, "first");
  const { keyboard } = board.page;
  await board.cell("a1").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"]) await keyboard.press(key);
  assert.equal((await board.shown(1)).history[0].label, "C2");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await fixture.move(match, "second", "e5");
  await board.says("White played E5.");
  await keyboard.press("Enter");
  assert.deepEqual(await board.shown(3).then(() => board.moveList()), ["C2", "E5", "pass"]);
});

test("Go on a phone: a stone on 19 lines is previewed, adjusted and confirmed; on 9 a tap plays", async () => {
  const match = await fixture.create({ game: "go", moves: ["q16", "d4"] });
  const phone = await fixture.page(PHONE);
  const board = await fixture.embed(match, "first", phone);
  const tap = (name) => phone.getByRole("button", { name, exact: true }).tap();

  await board.cell("r3").tap();
  await board.says("Play R3?");
  for (const point of ["c5", "c5"]) await board.cell(point).tap();
  await tap("Down");
  await board.says("Play C4?");
  await tap("Right");
  await board.says("Play E4?");
  assert.deepEqual(await board.cellsLabelled("not yet played"), ["e4"]);
  assert.equal((await fixture.read(match)).state.ply, 2);
  for (const name of ["Left", "Up", "Down", "Right", "Cancel", "Confirm move"]) {
    const { y, width, height } = await phone.getByRole("button", { name, exact: true }).boundingBox();
    assert.ok(width >= 38 && height >= 38 && y + height <= 667 && y > (await board.centre("a1")).y, name);
  }
  await assertAccessible(phone);
  await tap("Confirm move");
  assert.equal((await board.shown(3)).history[2].label, "E4");
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 375);

  await fixture.embed(await fixture.create(NINE), "first", phone);
  await board.cell("e5").tap();
  assert.equal((await board.shown(1)).history[0].label, "E5");
});

test("Go's options and byo-yomi are chosen in the lobby, and komi follows the handicap unless it is set", async () => {
  const page = await fixture.page();
  const fields = { "Board size": { label: "13 × 13" }, Handicap: { label: "3 stones" } };
  const board = await start(page, "Go", "A friend", { ...fields, Clock: { label: "10 min, 5 × 30 s" } });
  assert.deepEqual((await board.shown()).options, { size: 13, komi: 0.5, handicap: 3, scoring: "area" });
  assert.deepEqual(await board.cellsLabelled("Black stone"), ["d10", "d4", "k10"]);
  assert.match(await page.locator(".far").textContent(), /10:00/);

  await start(page, "Go", "A friend", { ...fields, Komi: "7.5", Scoring: { label: "Territory" } });
  await board.says("Komi 7.5");
  assert.deepEqual((await board.shown()).options, { size: 13, komi: 7.5, handicap: 3, scoring: "territory" });
});

test("two people play Go through a disputed chain to a score", async () => {
  const match = await fixture.create(NINE);
  const [black, white] = [await fixture.embed(match, "first"), await fixture.embed(match, "second")];
  const playOut = async (...moves) => {
    for (const move of moves) {
      const { ply, toMove } = (await fixture.read(match)).state;
      const mover = toMove[0] === "first" ? black : white;
      await mover.shown(ply);
      await (move === "pass" ? mover.press("Pass") : mover.click(move));
      await mover.shown(ply + 1);
    }
  };
  await playOut(...WALLS, "b1", "a1", "b2", "a2", "pass", "pass");
  await white.says("Black leads by 1.5.");
  assert.deepEqual(await white.cellsLabelled("dead"), ["a1", "a2"]);
  assert.equal((await white.cellsLabelled("White’s territory")).length, 27);
  await assertAccessible(white.page);

  // White's claim is counted for White alone, until it is proposed.
  await white.click("a2");
  await white.says("White leads by 34.5.");
  assert.deepEqual([await white.cellsLabelled("dead"), await black.cellsLabelled("dead")], [[], ["a1", "a2"]]);
  await black.page.clock.setFixedTime(Date.now());
  await white.press("Propose this count");
  await white.says("Waiting for Black to accept");
  await black.says("White changed the ringed stones.");
  assert.deepEqual(await black.cellsLabelled("changed"), ["a1", "a2"]);
  await black.press("Accept the count");
  await black.says("The count has just changed.");
  await black.press("Resume play");
  await white.says("The count was not agreed, so play goes on.");
  assert.deepEqual(await black.cellsLabelled("territory"), []);

  await playOut("a3", "pass", "pass");
  await black.press("Accept the count");
  await white.says("Black has accepted this count.");
  await white.press("Accept the count");
  await black.says("You won");
  assert.equal(await white.status(), "You lost Black wins by 1.5 points.");
  assert.deepEqual(await black.page.locator(".tally").allTextContents(), ["Points 43.5, with komi", "Points 45"]);
  assert.equal((await black.cellsLabelled("Black’s territory")).length, 33);
  const translated = async (api) => (await import(`${api}/v1/embed.js`)).translate({ "reason.score": "{points}目" });
  await black.page.evaluate(translated, fixture.api);
  await black.says("1.5目");
});

test("one plays Go against the bot to the end, and reviews it", async () => {
  const seats = { second: { bot: { level: 3, seed: 1, timeMs: 20 } } };
  const board = await fixture.embed(await fixture.create({ ...NINE, seats }), "first");
  let { state } = await board.shown();
  for (const point of ["e5", "c3", "g7", "c7", "g3"]) {
    if (state.legalMoves.includes(point)) ({ state } = await board.play(point));
  }
  while (state.phase === "play") {
    await board.press("Pass");
    ({ state } = await board.shown(state.ply + 1));
  }
  await board.press("Accept the count");
  await board.says(/White wins by [\d.]+ points/);
  assert.equal((await board.shown()).state.result.reason, "score");

  await board.press("Review");
  await board.press("Next mistake");
  await board.says(/was an? \w+\. [A-J]\d was better/);
  assert.equal((await board.cellsLabelled("hint")).length, 1);
});

test("the analysis board of Go takes the lobby's size, counts a finished line, and saves standard SGF", async () => {
  const page = await fixture.page();
  const board = new BoardDriver(page);
  await page.goto(`${fixture.api}/#game=go`);
  await page.getByLabel("Board size").selectOption("9 × 9");
  await page.getByRole("link", { name: "Analysis board" }).click();
  await board.says("Black to move");
  assert.equal(await page.locator("[data-cell]").count(), 81);

  await board.press("Open a record");
  await page.getByLabel("Paste a record").fill("(;GM[1]SZ[9]KM[5.5];B[ee]C[The centre.];W[aa];B[])");
  await board.press("Open");
  await page.locator(".comment").getByText("The centre.").waitFor();
  await board.press("Latest move");
  await board.says("White to move");
  await board.press("Pass");
  await board.says("White wins by 5.5 points");
  await board.click("a9");
  await board.says("Black wins by 75.5 points");
  assert.deepEqual(await board.cellsLabelled("dead"), ["a9"]);
  await assertAccessible(page);

  await board.press("2. A9");
  await board.says("Black to move");
  await board.click("c3");
  await board.says("Make main line");
  const [file] = await Promise.all([page.waitForEvent("download"), board.press("Download the record")]);
  assert.match(
    readFileSync(await file.path(), "utf8").replace(/\s/g, ""),
    /GM\[1\].*;W\[aa\]\(;B\[\];W\[\]\)\(;B\[cg\]\)/,
  );
});
