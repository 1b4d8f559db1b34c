import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture, MARKUP_NAME } from "./support/fixture.js";
import { start } from "./support/page.js";

const PGN = `[White "Ann"]\n[Result "1-0"]\n\n1. e4 {${MARKUP_NAME}} e5 (1... c5 2. Nf3) 2. Qh5 Nc6 3. Bc4 Nf6 1-0`;

/** An analysis board on the host site, with a player's token. */
async function analyse(attributes) {
  const { token } = await fixture.call("POST", "/players/analyst/tokens");
  const board = await fixture.visit(await fixture.page(), { id: "" });
  await board.set({ token, ...attributes });
  return board;
}

const shownMove = (board, text) => board.page.locator(".tree [aria-current]", { hasText: text }).waitFor();
const listed = (board, selector) => board.page.locator(selector).allTextContents();

async function saved(board) {
  const download = board.page.waitForEvent("download");
  await board.press("Download the record");
  return readFileSync(await (await download).path(), "utf8").replace(/\s+/g, " ");
}

test("a record is browsed with its comments, gains a variation, and is saved whole", async () => {
  const board = await analyse({ game: "chess", record: PGN });
  await board.says(MARKUP_NAME);
  assert.deepEqual(await listed(board, ".variation button"), ["1… c5", "2. Nf3"]);
  await board.press("1… c5");
  await shownMove(board, "c5");
  await board.page.keyboard.press("ArrowRight");
  await shownMove(board, "Nf3");
  assert.deepEqual(await board.contents("c5", "f3"), ["Black pawn", "White knight"]);

  await board.press("1. e4");
  await shownMove(board, "e4");
  await board.click("e7-e6");
  await shownMove(board, "e6");
  await board.click("d2-d4");
  await shownMove(board, "d4");
  const record = await saved(board);
  assert.match(
    record,
    /\[White "Ann"].*1\. e4 \{ ?<img.*e5 \( ?1\.\.\. c5 2\. Nf3 ?\) \( ?1\.\.\. e6 2\. d4 ?\) 2\. Qh5.*1-0/,
  );

  await board.press("Make main line");
  await board.page.locator(".variation", { hasText: "Qh5" }).waitFor();
  assert.deepEqual(await listed(board, ".tree > button"), ["1. e4", "1… e6", "2. d4"]);
});

test("the engine is asked, under a token that has to be renewed, and its move is played", async () => {
  const board = await analyse({ game: "chess", record: PGN });
  const token = await board.page.locator("turnwise-board").getAttribute("token");
  await board.press("Latest move");
  await shownMove(board, "Nf6");
  await board.set({ token: "run-out" });
  await board.page.locator("turnwise-board").evaluate((element, fresh) => {
    element.addEventListener("turnwise-unauthorized", () => element.setAttribute("token", fresh));
  }, token);
  await board.press("Ask the engine");
  const best = board.page.getByRole("list", { name: "The engine’s moves" }).getByRole("button").first();
  assert.match(await best.textContent(), /^Qxf7# +(wins in 1|100%)$/);
  assert.deepEqual(await board.cellsLabelled("hint"), ["f7", "h5"]);
  await assertAccessible(board.page);
  await best.click();
  await board.says("White won");
});

test("a bad record is refused with its cause, and one game of a file in an old encoding is opened", async () => {
  const board = await analyse({ game: "checkers" });
  await board.press("Open a record");
  await board.page.getByLabel("Paste a record").fill("1. 11-15 11-15");
  await board.press("Open");
  await board.page.getByRole("alert").getByText("11-15").waitFor();

  const games = '[Event "A"]\n\n1. 9-13 *\n\n[Event "B"]\n\n1. 11-15 {Très bien joué, déjà gagné} 22-18 2. 15x22 *\n';
  const file = { name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(games, "latin1") };
  await board.page.locator("input[type=file]").setInputFiles(file);
  await board.page.getByLabel("Which of its 2 games?").fill("2");
  await assertAccessible(board.page);
  await board.press("Open");
  await board.says("Très bien joué, déjà gagné");
  assert.deepEqual(await listed(board, ".tree button"), ["1. 11-15", "1… 22-18", "2. 15x22"]);
});

test("the page leads from a finished match to its analysis, which outlasts a reload", async () => {
  const board = await start(await fixture.page(), "Spock", "The bot");
  await board.play("a2-a3");
  await board.press("Resign");
  await board.press("Yes, resign");
  await board.page.getByRole("link", { name: "Analyse" }).click();
  await board.page.locator(".tree").getByText("a2-a3").waitFor();
  await board.click("b2-b3");
  await shownMove(board, "b2-b3");
  await board.page.reload();
  await board.page.locator(".variation").getByText("b2-b3").waitFor();
});

test("every word of the analysis board, the review and the rematch is the site's to translate", async () => {
  const match = await fixture.create({ game: "chess", moves: ["f3", "e5", "g4"] });
  await fixture.move(match, "second", "Qh4");
  const board = await fixture.embed(match, "first");
  await board.page.evaluate(async (api) => {
    const { ENGLISH, translate } = await import(`${api}/v1/embed.js`);
    const words = Object.keys(ENGLISH).map((key, i) => [key, key === "review" ? "§" : `§${i}`]);
    translate(Object.fromEntries(words), { White: "○", Black: "●" });
  }, fixture.api);
  const english = async (part) => (await board.page.locator(part).textContent()).match(/[a-z]{3,}/gi);
  await board.press("§");
  await board.page.locator(".dot.blunder").first().waitFor();
  assert.equal(await english(".aids"), null);
  await board.set({ match: "", game: "chess", token: (await fixture.call("POST", "/players/analyst/tokens")).token });
  assert.equal(await english(".analysis .panel"), null);
});
