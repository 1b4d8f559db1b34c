import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture } from "./support/fixture.js";
import { start } from "./support/page.js";

const NINE = { game: "go", options: { size: 9 } };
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
  assert.deepEqual((await black.moveList()).slice(-2), ["F5", "Pass"]);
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
  assert.deepEqual(await board.shown(3).then(() => board.moveList()), ["C2", "E5", "Pass"]);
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
