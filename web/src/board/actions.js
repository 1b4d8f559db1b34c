/** @import { Action } from "../types.js" */
/** @import { Army } from "./army.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Word } from "./words.js" */
import { seatName } from "./names.js";
import { countQuestion, passWarning } from "./stones/count.js";
import { isWord, say } from "./words.js";

/**
 * @param {Word} word
 * @param {() => void} run
 * @returns {Action}
 */
export function action(word, run, primary = false) {
  return { label: say(word), run, primary };
}

/**
 * What waits for the viewer's answer, and so must be in sight.
 * @param {Controller} controller
 * @returns {{ question: string, answers: Action[] }}
 */
export function pendingQuestion(controller) {
  const { game, match, seat, confirming, army, marking, past } = controller;
  const back = past ? [action("backToMatch", () => controller.step(Infinity))] : [];
  if (!seat || match.status !== "active") return { question: "", answers: back };
  if (confirming) {
    const yes = action(`yes.${confirming}`, () => controller.write(`/${confirming}`), true);
    return { question: say(`ask.${confirming}`), answers: [action("playOn", () => controller.ask(null)), yes] };
  }
  const offer = match.offers.find((made) => made.seat !== seat);
  const word = `offered.${offer?.type}`;
  if (offer && isWord(word)) {
    return {
      question: say(word, { seat: seatName(game, offer.seat) }),
      answers: [
        action("decline", () => controller.write(`/offers/${offer.id}/decline`)),
        action("accept", () => controller.write(`/offers/${offer.id}/accept`), true),
        ...back,
      ],
    };
  }
  if (marking && !past) return countQuestion(controller, marking, seat);
  const warning = game.artwork.stones && controller.choices ? passWarning(match) : "";
  const answers = army && controller.isArranging ? setupAnswers(controller, army) : back;
  return { question: match.offers.length ? say("offerWaiting") : warning, answers };
}

/**
 * What else the viewer may do now.
 * @param {Controller} controller
 * @returns {Action[]}
 */
export function matchActions(controller) {
  const { game, match, seat, army, confirming, past } = controller;
  if (!seat || match.status !== "active" || confirming || past) return [];
  const isPlaying = match.state.phase === "play";
  const mayOffer = isPlaying && match.offers.length === 0;
  const mayTakeBack = mayOffer && controller.movers.has(seat) && !match.rated && !game.hiddenInformation;
  return [
    army?.text && controller.isArranging && !controller.settings.isShared && keepingActions(controller, army),
    isPlaying && match.hints && action("hint", () => controller.isOnTurn && controller.suggest()),
    mayTakeBack && action("takeBack", () => controller.offer("takeback")),
    mayOffer && action("offerDraw", () => controller.offer("draw")),
    controller.mayAbort && action("abort", () => controller.ask("abort")),
    action("resign", () => controller.ask("resign")),
  ].flatMap((actions) => actions || []);
}

/**
 * @param {Controller} controller
 * @param {Army} army
 */
function setupAnswers(controller, { text, handMade }) {
  if (!text) return [action("suggestSetup", () => controller.suggest())];
  const restore = action("restoreArmy", () => controller.arrange((army) => army.use(handMade)));
  return [
    action("confirmSetup", () => controller.confirmSetup(), true),
    action("suggestAnother", () => controller.suggest()),
    ...(handMade && handMade !== text ? [restore] : []),
  ];
}

/**
 * @param {Controller} controller
 * @param {Army} army
 */
function keepingActions(controller, army) {
  const { kept, text } = army;
  if (kept === text) return [action("forgetArmy", () => controller.arrange(() => army.forget()))];
  const keep = action("keepArmy", () => controller.tell(say(army.keep() ? "armyKept" : "armyNotKept")));
  return kept ? [action("useKeptArmy", () => controller.arrange(() => army.use(kept))), keep] : [keep];
}
