/** @import { Action, Game, Match, Scoring, Seat, State } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Marking } from "./marking.js" */
import { otherSeat } from "../../shared/seats.js";
import { action } from "../actions.js";
import { seatName } from "../names.js";
import { say } from "../words.js";

/**
 * How the scoring phase stands: a headline, and who leads.
 * @param {Controller} controller
 * @param {Marking} marking
 * @returns {[string, string]}
 */
export function countStatus({ game, seat, isOnTurn }, { shown, isChanged }) {
  const lead = leadText(game, shown);
  if (!seat) return [say("counting"), lead];
  return [
    isOnTurn || isChanged ? say("markDead") : say("countWaiting", { seat: seatName(game, otherSeat(seat)) }),
    lead,
  ];
}

/**
 * @param {Game} game
 * @param {Scoring} scoring
 */
function leadText(game, { score }) {
  return say(score ? "leads" : "level", {
    seat: seatName(game, score > 0 ? "first" : "second"),
    points: Math.abs(score),
  });
}

/**
 * @param {Controller} controller
 * @param {Marking} marking
 * @param {Seat} seat the viewer's
 * @returns {{ question: string, answers: Action[] }}
 */
export function countQuestion({ game, match, isOnTurn }, marking, seat) {
  const { isChanged, disputed } = marking;
  const hasOtherAccepted = !match.state.toMove.includes(otherSeat(seat));
  const word = disputed.length ? "countChanged" : hasOtherAccepted && !isChanged ? "countAccepted" : "howToMark";
  const accept = action(isChanged ? "proposeCount" : "acceptCount", () => marking.accept(), true);
  return {
    question: say(word, { seat: seatName(game, otherSeat(seat)) }),
    answers: [action("resumePlay", () => marking.resume()), { ...accept, isDisabled: !isOnTurn && !isChanged }],
  };
}

/**
 * What a player on turn should know before passing.
 * @param {Match} match
 */
export function passWarning({ state, history }) {
  if (state.resumptionsLeft === 0) return say("lastPasses");
  // After a resumption, the passes before it have been used.
  const passes = history.length - 1 - history.findLastIndex(({ move }) => move !== "pass");
  return passes % 2 ? say("passToCount") : "";
}

/**
 * What a seat has besides its stones: "Prisoners 3 · Komi 7.5", and its points once the board is counted.
 * @param {State} state
 * @param {Match["options"]} options
 * @param {Seat} seat
 */
export function tallyText({ captured, scoring }, { komi }, seat) {
  const [count = 0] = Object.values(captured?.[otherSeat(seat)] ?? {});
  const parts = [
    scoring ? say("points", { points: scoring.points[seat] }) : say("prisoners", { count }),
    seat === "second" && komi && say("komi", { komi: Number(komi) }),
  ];
  return parts.filter(Boolean).join(" · ");
}
