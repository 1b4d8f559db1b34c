import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture, ROOT } from "./support/fixture.js";

/** A position with both generals and these pieces' codes by cell, Black to move. */
function positionOf(pieces) {
  const placed = { a1: "GE", s19: "ge", ...pieces };
  const rank = (number) => [..."abcdefghijklmnopqrs"].map((file) => placed[file + number] ?? ".").join("");
  const ranks = Array.from({ length: 19 }, (_, i) => rank(19 - i).replace(/\.+/g, (run) => run.length));
  return `${ranks.join("/")} w`;
}

test("Ko Shogi: a guide, two legs by an unusual route, a shot, a stop and a fire", async () => {
  const position = positionOf({ j10: "WR", k10: "pa", c8: "LB", d12: "pa", p13: "SH", r15: "pf" });
  const match = await fixture.create({ game: "ko-shogi", position });
  const board = await fixture.embed(match, "first");
  const { guide } = await fixture.call("GET", "/games/ko-shogi");

  await board.click("r15");
  await board.says(guide["poison-flame"].text);
  await board.click("c8");
  await board.says(guide.longbow.text);
  await board.says("Promotes to longbow cavalryman");
  await board.click("d9");
  await board.says("Shoot a piece marked in red, or stop here.");
  assert.deepEqual(await board.cellsLabelled("can be removed"), ["d12"]);
  await assertAccessible(board.page);
  assert.equal((await board.play("d12")).history[0].move, "c8-d9xd12");
  await board.says("White’s pawn on d12 was shot.");
  await fixture.move(match, "second", "s19-r19");
  await board.shown(2);

  await board.click("j10-k10");
  await board.says("Go on to a marked cell, or stop here.");
  assert.equal((await board.play("l11")).history[2].move, "j10-k10-l11");
  await board.says("White’s pawn on k10 was taken.");
  await fixture.move(match, "second", "r19-s19");
  await board.shown(4);

  assert.equal((await board.play("l11-l12-m11")).history[4].move, "l11-m11");
  await fixture.move(match, "second", "s19-r19");
  await board.shown(6);
  await board.click("m11-m12");
  await board.press("Stop here");
  assert.equal((await board.shown(7)).history[6].move, "m11-m12");
  await fixture.move(match, "second", "r19-s19");
  await board.shown(8);

  await board.play("p13-q14");
  await board.says("Black’s promoted shield on q14 was burnt.");
});

test("Ko Shogi: among thousands of legal moves, one of five legs is clicked", async () => {
  const lines = readFileSync(join(ROOT, "conformance/ko-shogi.jsonl"), "utf8").split("\n");
  const { position } = JSON.parse(lines.find((line) => line.includes('"thousands-of-moves"')));
  const board = await fixture.embed(await fixture.create({ game: "ko-shogi", position }), "first");
  const { legalMoves } = (await board.shown()).state;
  assert.ok(legalMoves.length > 6000);
  const longest = legalMoves.find((move) => move.split("-").length === 6);
  assert.equal((await board.play(longest)).history[0].move, longest);
});

test("Ko Shogi on a phone zooms in on the piece in hand, and reports its promotion", async () => {
  const match = await fixture.create({ game: "ko-shogi", position: positionOf({ c13: "SH" }) });
  const phone = await fixture.page({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  const board = await fixture.embed(match, "first", phone);
  await phone.getByRole("button", { name: "Zoom" }).waitFor();
  const width = async () => (await board.cell("c13").boundingBox()).width;

  assert.ok((await width()) < 20);
  await board.cell("c13").tap();
  await phone.locator('[data-cell="d14"].target').waitFor();
  assert.ok((await width()) > 39);
  await board.cell("d14").tap();
  await board.says("Black’s shield on d14 was promoted to promoted shield.");
  assert.ok((await width()) < 20);
  await board.press("Zoom");
  assert.ok((await width()) > 39);
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 375);
});
