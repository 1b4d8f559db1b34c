import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/board.js";
import { fixture } from "./support/fixture.js";

const SCHOLARS_MATE = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"];

async function finished(settings) {
  const match = await fixture.create(settings);
  await fixture.call("POST", `/matches/${match.id}/adjudicate`, { winner: "first" });
  return match;
}

test("a review marks the blunder in the list and on the graph, and shows the better move", async () => {
  const match = await fixture.create({ game: "chess", moves: SCHOLARS_MATE.slice(0, -1) });
  await fixture.move(match, "first", SCHOLARS_MATE.at(-1));
  const board = await fixture.embed(match, "second");
  const answered = board.page.waitForResponse("**/review");
  await board.press("Review");
  const { moves } = await (await answered).json();
  const blunders = moves.filter(({ judgement }) => judgement === "blunder").map(({ ply }) => SCHOLARS_MATE[ply]);
  await board.page.getByRole("row", { name: /^Black \d \d [1-9]$/ }).waitFor();
  await board.page.getByText("Reviewing").waitFor({ state: "hidden" });
  assert.ok(blunders.includes("Nf6"));
  assert.deepEqual(await board.page.locator(".moves [data-judgement=blunder]").allTextContents(), blunders);
  assert.equal(await board.page.locator(".graph .dot.blunder").count(), blunders.length);

  const graph = board.page.getByRole("slider", { name: "Who stood better" });
  await graph.press("ArrowLeft");
  await board.says(/Nf6 was a blunder\. \w{2,4} was better\./);
  assert.deepEqual(await board.cellsLabelled("hint"), moves[5].best.split("-").sort());
  assert.match(await graph.getAttribute("aria-valuetext"), /^White (9\d|100)%/);
  await assertAccessible(board.page);
  await board.press("Latest move");
  await board.press("Next mistake");
  await board.says("was better");
});

test("a review goes on from where its time ran out, in a hidden game too", async () => {
  const match = await fixture.create({ game: "stratego" });
  for (const seat of ["first", "second", "first", "second", "first"]) {
    const { state } = await fixture.read(match, seat);
    const suggestion = () => fixture.call("POST", "/games/stratego/analysis", { moves: setups, timeMs: 10, lines: 1 });
    const setups = (await fixture.read(match, "first")).history.map(({ move }) => move);
    await fixture.move(match, seat, state.phase === "setup" ? (await suggestion()).lines[0].move : state.legalMoves[0]);
  }
  await fixture.call("POST", `/matches/${match.id}/resign?seat=second`);
  const board = await fixture.embed(match, "first");
  const asked = [];
  await board.page.route("**/review", async (route) => {
    asked.push(route.request().postDataJSON().fromPly);
    const response = await route.fetch();
    const { moves } = await response.json();
    await route.fulfill({ response, json: { moves: moves.slice(0, 1), nextPly: moves[1]?.ply ?? null } });
  });
  await board.press("Review");
  await board.page.locator("[aria-valuetext]").waitFor();
  await board.page.getByText("Reviewing").waitFor({ state: "hidden" });
  await board.page.waitForFunction(() =>
    document
      .querySelector("turnwise-board")
      .shadowRoot.querySelector(".unjudged")
      ?.getAttribute("d")
      .startsWith("M100"),
  );
  assert.deepEqual(
    asked.filter((ply) => ply > 2),
    [3, 4],
  );
});

test("a rematch is asked for, heard and accepted, and both boards go to it with seats swapped", async () => {
  const match = await finished({ game: "spock" });
  const [first, second] = [await fixture.embed(match, "first"), await fixture.embed(match, "second")];
  await first.press("Rematch");
  await first.says("You have asked for a rematch.");
  await second.says("Blue asks for a rematch.");
  await assertAccessible(second.page);
  await second.press("Accept the rematch");
  await second.says("Your move");
  const next = await second.play("a2-a3");
  await first.says("Your move");
  assert.notEqual(next.id, match.id);
  assert.deepEqual([(await first.shown(1)).id, (await first.shown(1)).viewer], [next.id, "second"]);
});

test("a player token goes on to a rematch with the bot", async () => {
  const match = await finished({ game: "spock", seats: { first: { player: "again" }, second: { bot: { level: 1 } } } });
  const { token } = await fixture.call("POST", "/players/again/tokens");
  const board = await fixture.visit(await fixture.page(), match, token);
  await board.press("Rematch");
  await board.says("Your move");
  assert.equal((await board.shown(1)).viewer, "second");
});

test("replies are planned on the board, replaced, removed, and made for the player", async () => {
  const match = await fixture.create({ game: "chess", moves: ["e4"] });
  const board = await fixture.embed(match, "first");
  const lines = board.page.getByRole("list", { name: "Your planned replies" }).getByRole("listitem");
  const plan = async (...moves) => {
    for (const move of moves) {
      await board.page.locator(`[data-cell="${move.slice(0, 2)}"][aria-label*="can move"]`).waitFor();
      await board.click(move);
    }
    await board.page.locator('[data-cell="a7"][aria-label*="can move"]').waitFor();
    await board.press("Save this line");
    await board.says("Make their move and then yours");
  };
  await board.press("Plan replies");
  await plan("e7-e5", "b1-c3");
  await plan("c7-c5", "c2-c3");
  await plan("d7-d5", "e4-d5");
  await plan("e7-e5", "g1-f3", "b8-c6", "f1-b5");
  assert.deepEqual(await lines.allTextContents(), ["c5 c3", "d5 exd5", "e5 Nf3 Nc6 Bb5"]);
  await assertAccessible(board.page);
  await board.press("Remove c5 c3");
  await board.page.getByText("c5 c3").waitFor({ state: "detached" });
  await board.press("Done");
  assert.equal((await fixture.read(match)).history.length, 1);

  await board.page.reload();
  await board.says("Planned replies (2)");
  await fixture.move(match, "second", "e5");
  await board.says("Planned replies (1)");
  assert.deepEqual(await board.moveList(), ["e4", "e5", "Nf3"]);
});
