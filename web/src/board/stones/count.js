/** @import { Action, Game, Match, Scoring, Seat, State } from "../../types.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Marking } from "./marking.js" */
import { otherSeat } from "../../shared/seats.js";
import { action } from "../actions.js";
import { seatName } from "../names.js";
import { say } from "../words.js";

/**
 * @param {Game} game
 * @param {Scoring} scoring
 */
export function leadText(game, { score }) {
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
  const standing = match.state.toMove.length > 1 ? "howToMark" : isOnTurn ? "countAccepted" : "countWaiting";
  const word = disputed.length ? "countChanged" : isChanged ? "howToMark" : standing;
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
 * What a seat has besides its stones: "Prisoners 3 · Komi 7.5", or its points once the board is counted.
 * @param {State} state
 * @param {Match["options"]} options
 * @param {Seat} seat
 */
export function tallyText({ captured, scoring }, { komi }, seat) {
  const hasKomi = seat === "second" && komi;
  if (scoring) return say(hasKomi ? "pointsWithKomi" : "points", { points: scoring.points[seat] });
  const [count = 0] = Object.values(captured?.[otherSeat(seat)] ?? {});
  return say("prisoners", { count }) + (hasKomi ? ` · ${say("komi", { komi: Number(komi) })}` : "");
}
