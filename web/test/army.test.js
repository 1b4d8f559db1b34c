import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture } from "./support/fixture.js";

const army = (board) =>
  board.page.locator(".occupied").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell + cell.title));
const stored = (board) => board.page.evaluate(() => [sessionStorage.length, localStorage.length]);
const offers = async (board, name) => (await board.page.getByRole("button", { name }).count()) > 0;

async function arranging(settings, seat, page) {
  const match = await fixture.create({ game: "stratego-barrage", ...settings });
  const board = await fixture.embed(match, seat, page);
  await board.says("Confirm set-up");
  return { match, board };
}

/** Moves the flag to the front, where no suggestion puts it. */
async function arrangeByHand(board) {
  const [flag] = await board.cellsLabelled("Red flag");
  const vacant = (await board.cellsLabelled("empty")).find((cell) => /^\w4$/.test(cell));
  await board.click(`${flag}-${vacant}`);
  assert.deepEqual(await board.cellsLabelled("Red flag"), [vacant]);
  return army(board);
}

test("a hand-made army outlasts a suggestion and a reload, and leaves the tab once it is confirmed", async () => {
  const { board } = await arranging({}, "first");
  const handMade = await arrangeByHand(board);
  await board.press("Suggest another");
  await board.says("Back to my army");
  await board.page.reload();
  await board.press("Back to my army");
  assert.deepEqual(await army(board), handMade);

  await board.click(`${(await board.cellsLabelled("Red flag"))[0]}-a7`);
  await board.says("The flag may not stand on a7.");
  await board.page.reload();
  await board.press("Confirm set-up");
  await board.says("Waiting for Blue");
  assert.deepEqual(await army(board), handMade);
  assert.deepEqual(await stored(board), [0, 0]);
});

test("a kept army is offered to its player alone, and never on a shared device", async () => {
  const seats = { first: { player: "keeper" }, second: { player: "rival" } };
  const { match, board } = await arranging({ seats }, "first");
  const handMade = await arrangeByHand(board);
  await board.press("Keep for next time");
  await board.says("Kept in this browser.");

  await board.set({ token: match.tokens.second });
  await board.page.locator('[data-cell][title="Blue flag"]').waitFor();
  assert.equal(await offers(board, "Use my kept army"), false);

  await arranging({ seats }, "first", board.page);
  await board.set({ "shared-device": "" });
  assert.equal(await offers(board, /kept army|Keep for/), false);
  await board.page.reload();
  await board.press("Use my kept army");
  assert.deepEqual(await army(board), handMade);
  await board.press("Forget kept army");
  assert.equal((await stored(board))[1], 0);
});

test("a set-up that is confirmed with a dead token is made with the next", async () => {
  const { match, board } = await arranging({}, "first");
  const handMade = await arrangeByHand(board);
  const { token } = await fixture.call("POST", `/matches/${match.id}/tokens?seat=first`);
  await board.press("Confirm set-up");
  await board.says("Your access to this match has run out");
  assert.deepEqual(await army(board), handMade);
  await board.set({ token });
  await board.says("Waiting for Blue");
  assert.deepEqual(await army(board), handMade);
});
