/** @import { Game, Match, Result, Seat, Turn } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { titled } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { moveText, seatName } from "./names.js";
import { leadText } from "./stones/count.js";
import { isTranslated, isWord, say, term } from "./words.js";

/**
 * How a match stands: a headline, and a sentence more.
 * @param {Controller} controller
 * @returns {[string, string]}
 */
export function statusText(controller) {
  const { game, match, state, seat, past, sent, firstPly, hint, marking } = controller;
  const lastTurn = state.ply > firstPly ? turnText(game, match.history[state.ply - 1]) : "";
  if (past) return [say("lookingBack", { move: past.ply - firstPly, moves: match.state.ply - firstPly }), lastTurn];
  if (match.status === "aborted") return [say("aborted"), abortText(game, match)];
  if (state.result) {
    // On a shared device, "you" is whoever happens to hold it.
    const headline = verdict(game, state.result, controller.settings.isShared ? null : seat);
    return [headline, reasonText(game, state.result) + (match.annulled ? ` ${say("annulled")}` : "")];
  }
  if (sent && seat) {
    if (state.phase === "setup") return [say("sending"), ""];
    const { move } = sent.move;
    const played = say(move === "pass" ? "youPassed" : "youPlayed", { move: moveText(game, move) });
    return [say(match.seats[otherSeat(seat)].bot ? "thinking" : "sending"), played];
  }
  if (marking) return [say("counting"), leadText(game, marking.shown)];
  if (controller.isArranging) return [say("setUp"), game.artwork.setup ? say("swapPieces") : ""];
  const [first, second] = state.toMove.map((mover) => seatName(game, mover));
  const movers = { seat: second ? say("bothSeats", { first, second }) : first };
  if (state.phase === "setup") return [say("waitingForSetup", movers), ""];
  if (!controller.isOnTurn) return [say(state.check ? "toMoveInCheck" : "toMove", movers), lastTurn];
  return [
    say(state.check ? "yourMoveInCheck" : "yourMove"),
    hint ? say("hintIs", { move: moveText(game, hint.move) }) : lastTurn,
  ];
}

/**
 * @param {Game} game
 * @param {Turn} turn
 */
export function turnText(game, { seat, move, label }) {
  const word = move === "pass" ? "passed" : move ? "played" : "movedUnseen";
  return say(word, { seat: seatName(game, seat), move: label ?? move ?? "" });
}

/**
 * @param {Game} game
 * @param {Result} result
 * @param {Seat | null} viewer
 */
export function verdict(game, { winner }, viewer) {
  if (!winner) return say("draw");
  if (!viewer) return say("won", { seat: seatName(game, winner) });
  return say(winner === viewer ? "youWon" : "youLost");
}

/** These end a match from outside its rules, so the game has no better words for them. */
const OUTSIDE_REASONS = ["resignation", "timeout", "agreement", "adjudication", "forfeit"];

/**
 * Why a game ended: in its own words, unless the site has translated ours but not those.
 * @param {Game} game
 * @param {Result} result
 */
export function reasonText(game, { winner, reason, detail, score }) {
  const word = reason === "timeout" && !winner ? "reason.timeoutDraw" : `reason.${reason}`;
  if (!isWord(word)) return say("ruleOfGame", { detail: term(detail ?? reason, detail ?? titled(reason)) });
  const own = detail && !OUTSIDE_REASONS.includes(reason) && term(detail, isTranslated(word) ? "" : detail);
  if (own) return say("ruleOfGame", { detail: own });
  const seats = winner && { winner: seatName(game, winner), loser: seatName(game, otherSeat(winner)) };
  return say(word, { ...seats, points: Math.abs(score ?? 0) });
}

/**
 * @param {Game} game
 * @param {Match} match
 */
function abortText(game, { abortedBy, abortReason }) {
  if (abortedBy) return say("aborted.seat", { seat: seatName(game, abortedBy) });
  const word = `aborted.${abortReason}`;
  return say(isWord(word) ? word : "noResult");
}
