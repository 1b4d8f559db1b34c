import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture } from "./support/fixture.js";

const open = async (game, position, more) => fixture.embed(await fixture.create({ game, position, ...more }), "first");

test("chess: castling, en passant and a promotion to a knight show before the referee answers", async () => {
  const match = await fixture.create({ game: "chess", position: "8/1P1p1k2/8/4P3/8/8/8/4K2R w K - 0 1" });
  const board = await fixture.embed(match, "first");
  const reply = async (move, ply) => {
    await fixture.move(match, "second", move);
    await board.shown(ply);
  };

  await board.beforeAnswer("e1-g1", async () => {
    assert.deepEqual(await board.contents("e1", "f1", "g1", "h1"), ["empty", "White rook", "White king", "empty"]);
  });
  await board.says("Black to move, in check");
  assert.deepEqual(await board.cellsLabelled("in check"), ["f7"]);
  await reply("Kg7", 2);
  await board.play("g1-g2");
  await reply("d5", 4);
  await board.beforeAnswer("e5-d6", async () => {
    assert.deepEqual(await board.contents("d5", "d6"), ["empty", "White pawn"]);
  });
  await board.says("Black’s pawn on d5 was taken.");
  await reply("Kg6", 6);

  await board.click("b7-b8");
  const menu = board.page.getByRole("group", { name: "Promote to" }).getByRole("button");
  await menu.first().waitFor();
  const names = await menu.evaluateAll((buttons) => buttons.map((button) => button.title));
  assert.deepEqual(names, ["Queen", "Rook", "Bishop", "Knight"]);
  await assertAccessible(board.page);
  await board.press("Knight");
  assert.equal((await board.shown(7)).state.board.b8.piece, "knight");
  assert.deepEqual(await board.moveList(), ["O-O+", "Kg7", "Kg2", "d5", "exd6", "Kg6", "b8=N"]);
});

test("Chess960: a king castles by choosing its rook, and they change places", async () => {
  const board = await open("chess", "k7/8/8/8/8/8/8/5KR1 w G - 0 1", { options: { chess960: true } });
  await board.beforeAnswer("f1-g1", async () => {
    assert.deepEqual(await board.contents("f1", "g1"), ["White rook", "White king"]);
  });
  assert.equal(await board.status(), "Black to move White played O-O.");
});

test("a refused click gives its reason", async () => {
  const board = await open("chess", "4r1k1/8/8/8/8/8/4B3/4K1N1 w - - 0 1");
  await board.click("e8");
  await board.says("That piece is not yours.");
  await board.click("e2");
  await board.says("The bishop on e2 has no move.");
  const refusal = board.page.waitForResponse("**/moves");
  await board.click("g1-g3");
  await board.says((await (await refusal).json()).detail);
  assert.equal((await board.shown()).state.ply, 0);
});

test("checkers: a capture is compulsory, and each leg of a double jump shows as it is clicked", async () => {
  const board = await open("checkers", "B:W14,23,32:B4,9");
  await board.click("a1");
  await board.says("You must capture");
  await board.click("g3-e5");
  await board.says("The move is not over");
  assert.deepEqual(await board.contents("g3", "f4", "e5", "d6"), ["empty", "empty", "Black man", "White man"]);
  await board.drag("e5", "c7");
  assert.equal((await board.shown(1)).state.captured.second.man, 2);
  assert.deepEqual(await board.moveList(), ["9x18x27"]);
});

test("a board that is never turned looks the same from both seats", async () => {
  const page = await fixture.page();
  await page.route("**/v1/games/spock", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), turnsBoard: false } });
  });
  const board = await fixture.embed(await fixture.create({ game: "spock" }), "second", page);
  assert.ok((await board.centre("a1")).y > (await board.centre("a5")).y);
  assert.equal(await page.getByRole("button", { name: "Turn the board round" }).count(), 0);
});
