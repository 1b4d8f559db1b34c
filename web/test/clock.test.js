import assert from "node:assert/strict";
import { test } from "node:test";
import { readClock } from "../src/board/clock.js";

const at = (seconds) => new Date(1000 * seconds).toISOString();
const reading = (clock, startsAt = null) =>
  readClock(
    { status: "active", startsAt, clock: { remainingMs: { first: 60_000 }, deadline: {}, ...clock } },
    "first",
    0,
  );

test("a clock stands still during a pause and before the start, though its deadline is set", () => {
  const deadline = { first: at(160) };
  assert.deepEqual(reading({ deadline }), { ms: 160_000, note: "", isRunning: true });
  assert.deepEqual(reading({ deadline, pausedUntil: at(100) }), {
    ms: 60_000,
    note: "paused for 1:40",
    isRunning: false,
  });
  assert.deepEqual(reading({ deadline }, at(100)), { ms: 60_000, note: "starts in 1:40", isRunning: false });
});

test("before the first moves a clock is full, and says how long it will wait", () => {
  const expected = { ms: 60_000, note: "first move within 1d 0h", isRunning: false };
  assert.deepEqual(reading({ firstMoveBy: { first: at(86_400) } }), expected);
});

test("byo-yomi shows the main time, and then the period that is running", () => {
  const shown = (seconds) => {
    const { ms, note } = reading({ periods: 3, periodSeconds: 30, deadline: { first: at(seconds) } });
    return [ms / 1000, note];
  };
  assert.deepEqual([100, 90, 61, 60, 5, -1].map(shown), [
    [10, "+ 3 × 0:30"],
    [30, "3 × 0:30"],
    [1, "3 × 0:30"],
    [30, "2 × 0:30"],
    [5, "1 × 0:30"],
    [0, "0 × 0:30"],
  ]);
});
