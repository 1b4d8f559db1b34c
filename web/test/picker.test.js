import assert from "node:assert/strict";
import { test } from "node:test";
import { stepsOf } from "../src/board/moves.js";
import { Picker } from "../src/board/picker.js";

// Moves of shapes that an added game may have.
const game = { cells: ["a1", "a10", "b2", "c3", "x1"].map((id) => ({ id })) };
const pickerOf = (...moves) => new Picker(moves.map((text) => ({ text, steps: stepsOf(game, text) })));
const texts = (options) => options.map(({ text }) => text);

test("a10 is not read as a1, nor the file x as a removal", () => {
  assert.deepEqual(stepsOf(game, "a10-x1xa1"), [
    { cell: "a10", removes: false },
    { cell: "x1", removes: false },
    { cell: "a1", removes: true },
  ]);
});

test("a move of several legs may stop early or go on", () => {
  const picker = pickerOf("a1-b2", "a1-b2-c3");
  assert.deepEqual([picker.pick("a1"), picker.pick("b2")], [null, null]);
  assert.deepEqual(texts(picker.complete()), ["a1-b2"]);
  assert.equal(picker.pick("c3").text, "a1-b2-c3");
});

test("a pass, and moves that share their cells, are left to buttons", () => {
  const picker = pickerOf("a1-b2=Q", "a1-b2=R", "pass");
  assert.deepEqual(texts(picker.complete()), ["pass"]);
  assert.deepEqual([picker.pick("a1"), picker.pick("b2")], [null, null]);
  assert.deepEqual(texts(picker.complete()), ["a1-b2=Q", "a1-b2=R"]);
});
