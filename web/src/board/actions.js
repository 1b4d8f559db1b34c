/** @import { Action } from "../types.js" */
/** @import { Table } from "./table.js" */
import { otherSeat } from "../shared/seats.js";

/**
 * What the viewer may do now, and the question that this answers, if any.
 * @param {Table} table
 * @returns {{ question: string, actions: Action[] }}
 */
export function choices(table) {
  const { game, match, seat, confirming } = table;
  if (table.past) return { question: "", actions: [{ label: "Back to the match", run: () => table.step(Infinity) }] };
  if (!seat || match.status !== "active") return { question: "", actions: [] };
  if (confirming) {
    return {
      question: confirming === "resign" ? "Resign this match?" : "End this match without a result?",
      actions: [
        { label: "Play on", run: () => table.ask(null) },
        { label: `Yes, ${confirming}`, primary: true, run: () => table.write(`/${confirming}`) },
      ],
    };
  }
  const offer = match.offers.find((made) => made.seat !== seat);
  if (offer) {
    const wish = offer.type === "takeback" ? "asks to take a move back" : `offers a ${offer.type}`;
    return {
      question: `${game.seats[otherSeat(seat)]} ${wish}.`,
      actions: [
        { label: "Decline", run: () => table.write(`/offers/${offer.id}/decline`) },
        { label: "Accept", primary: true, run: () => table.write(`/offers/${offer.id}/accept`) },
      ],
    };
  }
  const question = match.offers.length ? "Your offer is waiting for an answer." : "";
  return { question, actions: [...turnActions(table), ...matchActions(table)] };
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function turnActions(table) {
  const { picker, match } = table;
  if (table.isArranging) {
    const suggest = { label: "Suggest another", run: () => table.suggest() };
    const confirm = { label: "Confirm set-up", primary: true, run: () => table.confirmSetup() };
    return table.army || table.typedSetup ? [confirm, suggest] : [{ ...suggest, label: "Suggest a set-up" }];
  }
  const plays = table.isOnTurn ? picker.complete() : [];
  /** @type {Action[]} */
  const actions = plays.map((option) => ({ label: option.text, primary: true, run: () => table.play(option) }));
  if (picker.isRemoving()) actions.push({ label: "Cancel", run: () => table.cancel() });
  else if (match.hints && match.state.phase === "play") {
    actions.push({ label: "Hint", run: () => table.isOnTurn && table.suggest() });
  }
  return actions;
}

/**
 * @param {Table} table
 * @returns {Action[]}
 */
function matchActions(table) {
  const { game, match, seat } = table;
  const movers = new Set(match.history.slice(table.firstPly).map((turn) => turn.seat));
  const mayOffer = match.offers.length === 0 && match.state.phase === "play";
  const mayTakeBack = mayOffer && seat && movers.has(seat) && !match.rated && !game.hiddenInformation;
  return [
    mayTakeBack && { label: "Take back", run: () => table.offer("takeback") },
    mayOffer && { label: "Offer draw", run: () => table.offer("draw") },
    movers.size < 2 && { label: "Abort", run: () => table.ask("abort") },
    { label: "Resign", run: () => table.ask("resign") },
  ].flatMap((action) => action || []);
}
