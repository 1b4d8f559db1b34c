/** @import { Combat, Game, Match, Piece, Result, Seat, Turn } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { titled } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { isSetup } from "./moves.js";

/**
 * Who sits in a seat.
 * @param {Game} game
 * @param {Match} match
 * @param {Seat} seat
 */
export function playerName(game, match, seat) {
  const { name, player, bot } = match.seats[seat];
  const botName = bot && (bot.level ? `Bot, level ${bot.level}` : "Bot");
  return name?.trim() || player || botName || game.seats[seat];
}

/**
 * @param {Game} game
 * @param {Piece} piece
 */
export function pieceName(game, { seat, piece, moved, revealed }) {
  const name = `${game.seats[seat]} ${piece?.replaceAll("-", " ") ?? "unknown piece"}`;
  return name + (revealed ? ", revealed" : moved ? ", has moved" : "");
}

/**
 * @param {Game} game
 * @param {Seat} seat the attacker's
 * @param {Combat} combat
 */
export function combatReport(game, seat, { attacker, defender, outcome }) {
  /** @type {(owner: Seat, piece: string | null) => string} */
  const name = (owner, piece) => `${game.seats[owner]}’s ${piece ? titled(piece) : "piece"}`;
  const end = outcome === "tied" ? "both fell" : outcome;
  return `${name(seat, attacker)} attacked ${name(otherSeat(seat), defender)} and ${end}.`;
}

/**
 * How things stand: a headline, and a sentence more.
 * @param {Controller} controller
 * @returns {[string, string]}
 */
export function statusText(controller) {
  const { game, match, state, seat, past } = controller;
  const lastTurn = turnReport(game, match.history[state.ply - 1]);
  if (past) return [`Move ${past.ply - controller.firstPly} of ${match.state.ply - controller.firstPly}`, lastTurn];
  if (match.status === "aborted") return ["Match aborted", "It has no result."];
  if (state.result) return [verdict(game, state.result, seat), reasonFor(game, state.result, match.history.at(-1))];
  if (controller.sent && seat) {
    const isBotNext = match.seats[otherSeat(seat)].bot && state.phase !== "setup";
    return [
      isBotNext ? "The bot is thinking…" : "Sending…",
      controller.editor ? "" : `You played ${controller.sent.text}.`,
    ];
  }
  if (controller.isArranging)
    return ["Set up your army", controller.editor ? "Swap pieces until you like it, then confirm." : ""];
  const movers = state.toMove.map((mover) => game.seats[mover]).join(" and ");
  if (state.phase === "setup") return [`Waiting for ${movers} to set up`, ""];
  if (!controller.isOnTurn) return [`${movers} to move`, lastTurn];
  if (controller.picker.isRemoving()) return ["Remove a piece", "Choose one of the marked pieces."];
  return ["Your move", controller.hint ? `Hint: ${controller.hint}` : lastTurn];
}

/**
 * @param {Game} game
 * @param {Turn | undefined} turn
 */
function turnReport(game, turn) {
  if (!turn || isSetup(game, turn)) return "";
  return `${game.seats[turn.seat]} ${turn.move ? `played ${turn.move}` : "moved unseen"}.`;
}

/**
 * @param {Game} game
 * @param {Result} result
 * @param {Seat | null} viewer
 */
function verdict(game, { winner }, viewer) {
  if (!winner) return "Draw";
  if (!viewer) return `${game.seats[winner]} won`;
  return winner === viewer ? "You won" : "You lost";
}

/**
 * @param {Game} game
 * @param {Result} result
 * @param {Turn | undefined} last
 */
function reasonFor(game, { winner, reason }, last) {
  const loser = winner && game.seats[otherSeat(winner)];
  /** @type {Record<string, string | null>} */
  const reasons = {
    goal: winner && `${game.seats[winner]} won${last?.seat === winner ? ` with ${last.move}` : ""}.`,
    "no-moves": loser ? `${loser} has no move left.` : "No move is left.",
    repetition: "The position kept repeating.",
    "no-progress": "Neither side made progress.",
    "move-limit": "The match reached its limit of moves.",
    resignation: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    agreement: "The players agreed to it.",
  };
  return reasons[reason] ?? `${titled(reason)}.`;
}

/**
 * A clock's face: "2d 4h", "1:05:00" or "0:09".
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  /** @param {number} number */
  const twoDigits = (number) => String(number).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
