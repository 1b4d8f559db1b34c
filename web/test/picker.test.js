import assert from "node:assert/strict";
import { test } from "node:test";
import { Picker } from "../src/board/picker.js";

const stepsOf = (cells) => cells.split(" ").map((cell, i) => ({ kind: i ? "leg" : "origin", cell, changes: {} }));
const move = (text, cells, ...others) => ({
  move: text,
  steps: cells ? stepsOf(cells) : [],
  otherRoutes: others.map(stepsOf),
});
const texts = (routes) => routes.map((route) => route.move.move);

function picked(moves, cells) {
  const picker = new Picker({ moves, origins: ["a1"] });
  for (const cell of cells) picker.pick(cell);
  return picker;
}

test("a move of several legs may stop early or go on", () => {
  const picker = picked([move("short", "a1 b2"), move("long", "a1 b2 c3")], ["a1", "b2"]);
  assert.equal(picker.settled(), null);
  assert.deepEqual(texts(picker.complete()), ["short"]);
  picker.pick("c3");
  assert.equal(picker.settled().move.move, "long");
});

test("another route gives the same move, with the steps that were clicked", () => {
  const { move: chosen, steps } = picked([move("long", "a1 b2 c1", "a1 b1 c1")], ["a1", "b1", "c1"]).settled();
  assert.equal(chosen.move, "long");
  assert.deepEqual(steps, stepsOf("a1 b1 c1"));
});

test("a pass, and moves that share their cells, are left to choose among", () => {
  const moves = [move("queen", "a1 b2"), move("rook", "a1 b2"), move("pass", "")];
  assert.deepEqual(texts(picked(moves, []).complete()), ["pass"]);
  assert.equal(picked(moves, ["a1", "b2"]).settled(), null);
  assert.deepEqual(texts(picked(moves, ["a1", "b2"]).complete()), ["queen", "rook"]);
});

test("where the moves are too many, an origin waits for its own", () => {
  const picker = picked(null, ["a1"]);
  assert.equal(picker.isWaiting, true);
  picker.learn([move("short", "a1 b2")]);
  picker.pick("b2");
  assert.equal(picker.settled().move.move, "short");
});
