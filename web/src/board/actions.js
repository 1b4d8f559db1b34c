/** @import { Action } from "../types.js" */
/** @import { Controller } from "./controller.js" */
import { otherSeat } from "../shared/seats.js";

/**
 * What the viewer may do now, and the question that this answers, if any.
 * @param {Controller} controller
 * @returns {{ question: string, actions: Action[] }}
 */
export function choices(controller) {
  const { game, match, seat, confirming } = controller;
  if (controller.past)
    return { question: "", actions: [{ label: "Back to the match", run: () => controller.step(Infinity) }] };
  if (!seat || match.status !== "active") return { question: "", actions: [] };
  if (confirming) {
    return {
      question: confirming === "resign" ? "Resign this match?" : "End this match without a result?",
      actions: [
        { label: "Play on", run: () => controller.ask(null) },
        { label: `Yes, ${confirming}`, primary: true, run: () => controller.write(`/${confirming}`) },
      ],
    };
  }
  const offer = match.offers.find((made) => made.seat !== seat);
  if (offer) {
    const wish = offer.type === "takeback" ? "asks to take a move back" : `offers a ${offer.type}`;
    return {
      question: `${game.seats[otherSeat(seat)]} ${wish}.`,
      actions: [
        { label: "Decline", run: () => controller.write(`/offers/${offer.id}/decline`) },
        { label: "Accept", primary: true, run: () => controller.write(`/offers/${offer.id}/accept`) },
      ],
    };
  }
  const question = match.offers.length ? "Your offer is waiting for an answer." : "";
  return { question, actions: [...turnActions(controller), ...matchActions(controller)] };
}

/**
 * @param {Controller} controller
 * @returns {Action[]}
 */
function turnActions(controller) {
  const { picker, match } = controller;
  if (controller.isArranging) {
    const suggest = { label: "Suggest another", run: () => controller.suggest() };
    const confirm = { label: "Confirm set-up", primary: true, run: () => controller.confirmSetup() };
    return controller.editor || controller.typedSetup
      ? [confirm, suggest]
      : [{ ...suggest, label: "Suggest a set-up" }];
  }
  const plays = controller.isOnTurn ? picker.complete() : [];
  /** @type {Action[]} */
  const actions = plays.map((option) => ({ label: option.text, primary: true, run: () => controller.play(option) }));
  if (picker.isRemoving()) actions.push({ label: "Cancel", run: () => controller.cancel() });
  else if (match.hints && match.state.phase === "play") {
    actions.push({ label: "Hint", run: () => controller.isOnTurn && controller.suggest() });
  }
  return actions;
}

/**
 * @param {Controller} controller
 * @returns {Action[]}
 */
function matchActions(controller) {
  const { game, match, seat, movers, mayAbort } = controller;
  const mayOffer = match.offers.length === 0 && match.state.phase === "play";
  const mayTakeBack = mayOffer && seat && movers.has(seat) && !match.rated && !game.hiddenInformation;
  return [
    mayTakeBack && { label: "Take back", run: () => controller.offer("takeback") },
    mayOffer && { label: "Offer draw", run: () => controller.offer("draw") },
    mayAbort && { label: "Abort", run: () => controller.ask("abort") },
    { label: "Resign", run: () => controller.ask("resign") },
  ].flatMap((action) => action || []);
}
