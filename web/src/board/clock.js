/** @import { Match, Seat } from "../types.js" */
import { say } from "./words.js";

/**
 * What a seat's clock shows: its time, and a note on byo-yomi or on why it stands still.
 * @param {Pick<Match, "clock" | "status" | "startsAt">} match
 * @param {Seat} seat
 * @param {number} now on the server's clock
 * @returns {{ ms: number, note: string, isRunning: boolean } | null} null without a clock
 */
export function readClock({ clock, status, startsAt }, seat, now) {
  if (!clock) return null;
  /** @param {string | null | undefined} time */
  const until = (time) => (time && status === "active" ? Math.max(0, Date.parse(time) - now) : 0);
  const deadline = status === "active" && clock.deadline[seat];
  const [pause, start, firstMove] = [clock.pausedUntil, startsAt, clock.firstMoveBy?.[seat]].map(until);
  const wait = Math.max(pause, start);
  // A deadline includes the wait.
  const total = deadline ? until(deadline) - wait : clock.remainingMs[seat];
  if (total === null) return null;

  const { ms, note } =
    clock.periods && clock.periodSeconds ? byoyomi(total, clock.periods, clock.periodSeconds) : { ms: total, note: "" };
  const word = pause ? "paused" : start ? "startsIn" : firstMove ? "firstMoveIn" : null;
  return {
    ms,
    note: word ? say(word, { time: clockFace(wait || firstMove) }) : note,
    isRunning: Boolean(deadline) && !wait,
  };
}

/**
 * Splits the time until a loss into what is running and the periods that are left.
 * @param {number} total
 * @param {number} periods
 * @param {number} seconds
 */
function byoyomi(total, periods, seconds) {
  const periodMs = 1000 * seconds;
  const left = Math.min(periods, Math.ceil(total / periodMs));
  const main = total - periods * periodMs;
  const note = say("periods", { periods: left, period: clockFace(periodMs) });
  return main > 0 ? { ms: main, note: `+ ${note}` } : { ms: total - Math.max(0, left - 1) * periodMs, note };
}

/**
 * "2d 4h", "1:05:00" or "0:09".
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  /** @param {number} number */
  const twoDigits = (number) => String(number).padStart(2, "0");
  if (hours >= 24) return say("days", { days: Math.floor(hours / 24), hours: hours % 24 });
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
