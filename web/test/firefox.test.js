import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { FirefoxDriver, launchFirefox } from "./support/firefox.js";
import { fixture } from "./support/fixture.js";

describe("in Firefox", { skip: process.env.FIREFOX === "none" }, () => {
  let browser;
  let board;
  before(async () => {
    browser = await launchFirefox();
    board = new FirefoxDriver((await browser.pages())[0]);
  });
  afterEach(() => assert.deepEqual(board.faults.splice(0), []));
  after(() => browser?.close());

  async function start(game, opponent) {
    await board.page.goto("about:blank");
    await board.page.goto(`${fixture.api}/#game=${game}`);
    await board.press(opponent, ".segments label");
    await board.press("Play");
  }

  test("the bot is played by click and by drag, then reviewed, and played again", async () => {
    await start("chess", "The bot");
    await board.move("e2", "e3");
    await board.says("Black played");
    await board.drag("g1", "f3");
    await board.find(".moves li:nth-child(4)");
    await board.find('[data-cell="f3"]', "White knight");
    await board.press("Resign");
    await board.press("Yes, resign");
    await board.says("You lost");
    await board.press("Review");
    await board.find(".verdict", "%|was better");
    await board.press("Rematch");
    await board.says("White played");
  });

  test("a board on another site hears a move, and makes a planned reply", async () => {
    const match = await fixture.create({ game: "chess", moves: ["e4"] });
    await fixture.visit(board.page, match, match.tokens.first);
    await board.press("Plan replies");
    await board.move("e7", "e5");
    await board.move("g1", "f3");
    await board.press("Save this line");
    await board.find(".lines li", "e5 Nf3");
    await fixture.move(match, "second", "e5");
    await board.says("White played Nf3");
  });

  test("a stone of Go is placed, and after two passes a chain is marked and the count accepted", async () => {
    const match = await fixture.create({ game: "go", options: { size: 9 }, moves: ["e5", "a1"] });
    await fixture.visit(board.page, match, match.tokens.first);
    await board.press("empty", '[data-cell="b1"]');
    await board.says("Black played B1");
    await fixture.move(match, "second", "pass");
    await board.says("White passed");
    await board.press("Pass");
    await board.says("Choose the chains that are dead");
    await board.press("Black stone", '[data-cell="e5"]');
    await board.press("Propose this count");
    await board.says("Waiting for White");
  });

  test("two armies are set up on one device, and a reload keeps the curtain", async () => {
    await start("stratego", "Both sides");
    await board.press("Show Red’s view");
    await board.press("Confirm set-up");
    await board.says("Pass the device to Blue");
    await board.page.reload();
    await board.press("Show Blue’s view");
    await board.press("Confirm set-up");
    await board.press("Show Red’s view");
    await board.says("Your move");
    await board.find('[data-cell="a10"]', "Blue unknown");
  });

  test("a pasted record gains a variation, and the engine is asked", async () => {
    await board.page.goto("about:blank");
    await board.page.goto(`${fixture.api}/#analysis=chess`);
    await board.press("Open a record");
    await board.page.keyboard.type("1. e4 {Best} e5 *");
    await board.press("Open", ".record-form button");
    await board.says("Best");
    await board.move("d2", "d4");
    await board.find(".variation [aria-current]", "d4");
    await board.press("Ask the engine");
    await board.find(".lines button", "%");
  });
});
