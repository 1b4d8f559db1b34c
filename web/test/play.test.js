import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture, MARKUP_NAME } from "./support/fixture.js";

const AGAINST_BOT = { second: { bot: { level: 1, seed: 1, timeMs: 200 } } };
const BARRAGE = ["setup:FB8/N9/4Y5/S3GM3S", "setup:8BF/10/3Y4N1/1S2MG2S1"];

test("every game is played from another origin", async () => {
  const { items } = await fixture.call("GET", "/games");
  assert.ok(items.length >= 10);
  const page = await fixture.page();
  for (const { id, setup } of items) {
    const match = await fixture.create({ game: id, seats: AGAINST_BOT });
    const board = await fixture.embed(match, "first", page);
    const { cells } = await fixture.call("GET", `/games/${id}`);
    assert.equal(await page.locator("[data-cell]").count(), cells.length, id);
    if (setup) await board.press("Confirm set-up");
    let shown = await board.shown(setup ? 2 : 0);
    for (let turn = 0; turn < 2 && shown.status === "active"; turn++) {
      const { legalMoves, ply } = shown.state;
      // A move whose text begins no other's needs no "Stop here".
      const move = legalMoves.find((text) => !legalMoves.some((other) => other !== text && other.startsWith(text)));
      shown = await board.play(move);
      assert.equal(shown.history[ply].move, move, id);
    }
    assert.deepEqual(shown.state.board, (await fixture.read(match)).state.board, id);
    await assertAccessible(page);
  }
});

test("a whole Spock match against the bot", async () => {
  const board = await fixture.embed(await fixture.create({ game: "spock", seats: AGAINST_BOT }), "first");
  let shown = await board.shown();
  while (shown.status === "active") {
    const { legalMoves, board: pieces } = shown.state;
    shown = await board.play(legalMoves.find((move) => pieces[move.slice(3)]?.seat === "second") ?? legalMoves[0]);
  }
  await board.says({ first: "You won", second: "You lost" }[shown.state.result.winner] ?? "Draw");
  assert.deepEqual(await board.cellsLabelled("can move"), []);
});

test("a mill asks for its removal, which can be cancelled", async () => {
  const match = await fixture.create({ game: "nine-mens-morris", moves: ["a7", "a1", "d7", "d1"] });
  const board = await fixture.embed(match, "first");
  await board.click("g7");
  await board.says("Remove a piece");
  assert.deepEqual(await board.cellsLabelled("can be removed"), ["a1", "d1"]);
  assert.match(await board.label("g7"), /White token/);
  await assertAccessible(board.page);

  await board.click("b2");
  assert.match(await board.label("g7"), /empty/);
  assert.equal((await board.play("g7xd1")).history.at(-1).move, "g7xd1");
  assert.match(await board.label("d1"), /empty/);
  await board.page.getByRole("img", { name: "1 × token" }).waitFor();
  await board.page.getByRole("img", { name: "6 × token" }).waitFor();
});

test("a Stratego army is suggested, rearranged and confirmed, and then attacks", async () => {
  const match = await fixture.create({ game: "stratego" });
  const board = await fixture.embed(match, "first");
  await board.says("Swap pieces");
  const scout = (await board.cellsLabelled("Red scout")).find((cell) => cell !== "a4");
  if (!/scout/.test(await board.label("a4"))) await board.click(`${scout}-a4`);
  const [from] = await board.cellsLabelled("Red marshal");
  if (from !== "e4") await board.drag(from, "e4");
  assert.match(await board.label("e4"), /Red marshal/);

  // The other army's arrival must not disturb the draft.
  await fixture.move(match, "second", "setup:SENBNEBFBN/LEJBPLJBNE/PSNCBGYCSJ/MPSLSSSLSP");
  await board.page.waitForFunction(() => window.shownMatch.state.toMove.length === 1);
  await assertAccessible(board.page);
  await board.press("Confirm set-up");
  const { state } = await board.shown(2);
  assert.deepEqual([state.board.a4.piece, state.board.e4.piece], ["scout", "marshal"]);
  assert.equal((await board.cellsLabelled("Blue unknown piece")).length, 40);

  await board.play("a4-a7");
  await board.says("Red’s Scout attacked Blue’s Marshal and lost.");
  assert.match(await board.label("a7"), /Blue marshal, revealed.*attacked/);
  await board.page.getByRole("img", { name: "1 × scout" }).waitFor();
  await assertAccessible(board.page);
});

test("the set-up editor offers only lawful swaps, to the second seat too", async () => {
  const board = await fixture.embed(await fixture.create({ game: "luzhanqi" }), "second");
  await board.says("Swap pieces");
  const [flag] = await board.cellsLabelled(" flag");
  const otherHeadquarters = flag === "b12" ? "d12" : "b12";
  await board.click(flag);
  assert.deepEqual(await board.cellsLabelled("legal target"), [otherHeadquarters]);
  await board.click(otherHeadquarters);
  await board.press("Confirm set-up");
  await board.says("Waiting for");
  assert.equal((await board.shown()).state.board[otherHeadquarters].piece, "flag");
});

test("fog hides the enemy, and all of the board from a spectator", async () => {
  const match = await fixture.create({ game: "dark-turnover", visibility: "public", moves: ["e1-e2"] });
  const silver = await fixture.embed(match, "second");
  assert.equal((await silver.cellsLabelled("in fog")).length, 40);
  await silver.says("Gold moved unseen.");
  assert.equal((await (await fixture.embed(match)).cellsLabelled("in fog")).length, 64);
});

test("the player's own side is at the bottom, until they turn the board", async () => {
  const board = await fixture.embed(await fixture.create({ game: "jungle" }), "second");
  const isRank9Lower = async () => (await board.centre("a9")).y > (await board.centre("a1")).y;
  assert.equal(await isRank9Lower(), true);
  await board.press("Turn the board round");
  assert.equal(await isRank9Lower(), false);
});

test("a move by dragging; a drop elsewhere moves nothing", async () => {
  const board = await fixture.embed(await fixture.create({ game: "spock" }), "first");
  await board.drag("a2", "e5");
  assert.deepEqual(await board.cellsLabelled("legal target"), ["a3", "b3"]);
  await board.drag("c1", "a2");
  assert.equal((await board.shown(1)).history[0].move, "c1-a2");
});

test("moves by tapping and by dragging a finger", async () => {
  const match = await fixture.create({ game: "jungle", seats: AGAINST_BOT });
  const phone = await fixture.page({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });
  const board = await fixture.embed(match, "first", phone);
  await board.cell("g3").tap();
  await board.cell("g4").tap();
  await board.shown(2);

  const screen = await phone.context().newCDPSession(phone);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await board.centre("a3"));
  await touch("touchMove", await board.centre("a4"));
  await touch("touchEnd");
  assert.equal((await board.shown(4)).history[2].move, "a3-a4");
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a move by keyboard", async () => {
  const board = await fixture.embed(await fixture.create({ game: "spock" }), "first");
  const type = async (...keys) => {
    for (const key of keys) await board.page.keyboard.press(key);
  };
  await type("Tab", "Enter");
  assert.deepEqual(await board.cellsLabelled("selected"), ["a1"]);
  await type("Escape");
  assert.deepEqual(await board.cellsLabelled("selected"), []);
  await type("ArrowRight", "ArrowUp", "Space", "ArrowUp", "Enter");
  assert.equal((await board.shown(1)).history[0].move, "b2-b3");
});

test("a move shows at once, with the rings that it leaves behind", async () => {
  const board = await fixture.embed(await fixture.create({ game: "turnover", seats: AGAINST_BOT }), "first");
  await board.beforeAnswer("e1-e3", async () => {
    await board.says("The bot is thinking");
    assert.deepEqual(await board.contents("e1", "e3"), ["Gold queen", "Gold pawn"]);
  });
  await board.says("Gold moved the outer ring from e1.");
});

test("a hint, a take-back and a resignation", async () => {
  const board = await fixture.embed(await fixture.create({ game: "spock", seats: AGAINST_BOT }), "first");
  await board.press("Hint");
  await board.says(/Hint: \w\d-\w\d/);
  assert.equal((await board.cellsLabelled("hint")).length, 2);
  await board.play("a2-a3");
  await board.press("Take back");
  await board.page.waitForFunction(() => window.shownMatch.state.ply === 0);
  await board.press("Resign");
  await board.press("Play on");
  await board.press("Resign");
  await board.press("Yes, resign");
  await board.says("Blue resigned.");
});

test("stepping back and forward starts after the set-ups", async () => {
  const match = await fixture.create({ game: "stratego-barrage", moves: [...BARRAGE, "a4-a5", "b7-b6"] });
  const board = await fixture.embed(match, "first");
  await board.press("First move");
  await board.says("Move 0 of 2");
  assert.match(await board.label("a4"), /Red scout/);
  assert.deepEqual(await board.cellsLabelled("can move"), []);
  await board.press("Next move");
  await board.says("Move 1 of 2");
  assert.deepEqual(await board.cellsLabelled("last move"), ["a4", "a5"]);
  await board.press("Back to the match");
  await board.says("Your move");
  assert.match(await board.label("b6"), /Blue unknown piece, has moved/);
});

test("a name that looks like markup is text in the element and in board.svg", async () => {
  const seats = { first: { player: "u1", name: MARKUP_NAME } };
  const match = await fixture.create({ game: "spock", seats, visibility: "public" });
  const board = await fixture.embed(match, "first");
  await board.says(MARKUP_NAME);
  assert.equal(await board.page.locator("img").count(), 0);
  await board.page.goto(`${fixture.api}/v1/matches/${match.id}/board.svg`);
  assert.ok((await board.page.locator("text").allTextContents()).includes(MARKUP_NAME));
  assert.equal(await board.page.locator("img, parsererror").count(), 0);
});

test("CSS properties recolour the board and the pieces", async () => {
  const board = await fixture.embed(await fixture.create({ game: "spock" }), "first");
  const colours = await board.page.locator("turnwise-board").evaluate((element) => {
    element.style.setProperty("--turnwise-first", "rgb(1, 2, 3)");
    element.style.setProperty("--turnwise-light-cell", "rgb(4, 5, 6)");
    const styleOf = (part) => getComputedStyle(element.shadowRoot.querySelector(part));
    return [styleOf('[data-cell="a1"] circle').color, styleOf('[data-theme="light-cell"]').fill];
  });
  assert.deepEqual(colours, ["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
});
