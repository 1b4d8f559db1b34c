import { AIDS_WORDS } from "./aids/words.js";
import { ANALYSIS_WORDS } from "./analysis/words.js";
import { STONES_WORDS } from "./stones/words.js";

/** Every word that the element shows or speaks. A name in braces stands for a value. */
export const ENGLISH = {
  // In place of the board
  noMatch: "No match is given.",
  loading: "Loading the match…",
  cannotShow: "This match cannot be shown: {detail}",

  // The connection
  busy: "The server is busy.",
  offline: "Connection lost.",
  retrying: "{outage} Trying again…",
  retryingMove: "{outage} Trying again; your move is kept…",
  unauthorized: "Your access to this match has run out. Nothing is lost; waiting for the site to renew it…",
  stale: "The match had moved on. Here is how it stands.",
  refused: "{detail}",

  // Cells and pieces
  board: "{game} board. Use the arrow keys, and Enter to choose a cell.",
  piece: "{seat} {piece}",
  unknownPiece: "unknown piece",
  somePiece: "piece",
  revealed: "revealed",
  moved: "has moved",
  empty: "empty",
  "mark.fog": "in fog",
  "mark.last": "last move",
  "mark.clash": "attacked",
  "mark.check": "in check",
  "mark.hint": "hint",
  "mark.movable": "can move",
  "mark.selected": "selected",
  "mark.stop": "choose again to stop here",
  "mark.target": "legal target",
  "mark.removable": "can be removed",

  // Choosing a move
  choosePromotion: "Promote to",
  remove: "Remove a piece: choose one of those marked.",
  goOn: "The move is not over: choose its next step.",
  stopOrGoOn: "Go on to a marked cell, or stop here.",
  stopOrShoot: "Shoot a piece marked in red, or stop here.",
  stopShootOrGoOn: "Shoot a piece marked in red, go on to a green mark, or stop here.",
  stop: "Stop here",
  cancel: "Cancel",
  confirmMove: "Confirm move",
  askMove: "Play {move}?",
  pass: "Pass",
  askPass: "Pass?",
  zoom: "Zoom",
  guideInvitation: "Choose any piece to see how it moves.",
  becomes: "Promotes to {piece}",
  partMoves: "Its {part} will move.",

  // Why a click did nothing
  notYourTurn: "It is not your turn.",
  notYourPiece: "That piece is not yours.",
  noMove: "The {piece} on {cell} has no move.",
  noMoveInCheck: "You are in check, and the {piece} on {cell} cannot answer it.",
  mustCapture: "You must capture, with one of the outlined pieces.",
  cannotGo: "The {piece} cannot go to {cell}.",
  notYet: "{cell} comes later in a move: choose its cells one by one.",
  notMarked: "The move cannot go on to {cell}, so it is put back.",
  cannotStand: "The {piece} may not stand on {cell}.",

  // How things stand
  yourMove: "Your move",
  yourMoveInCheck: "Your move: you are in check",
  toMove: "{seat} to move",
  toMoveInCheck: "{seat} to move, in check",
  bothSeats: "{first} and {second}",
  thinking: "The bot is thinking…",
  sending: "Sending…",
  lookingBack: "Move {move} of {moves}",
  hintIs: "Hint: {move}",

  // What happened
  youPlayed: "You played {move}.",
  played: "{seat} played {move}.",
  youPassed: "You passed.",
  passed: "{seat} passed.",
  movedUnseen: "{seat} moved unseen.",
  partMoved: "{seat} moved the {part} from {cell}.",
  event: "{seat}’s {piece} on {cell} was {what}.",
  "event.taken": "{seat}’s {piece} on {cell} was taken.",
  "event.turned": "{seat}’s {piece} on {cell} was turned over.",
  "event.shot": "{seat}’s {piece} on {cell} was shot.",
  "event.burnt": "{seat}’s {piece} on {cell} was burnt.",
  "event.removed": "{seat}’s {piece} on {cell} was removed.",
  "event.promoted": "{seat}’s {piece} on {cell} was promoted to {kind}.",
  "event.demoted": "{seat}’s {piece} on {cell} was demoted to {kind}.",
  "attack.won": "{seat}’s {attacker} attacked {enemy}’s {defender} and won.",
  "attack.lost": "{seat}’s {attacker} attacked {enemy}’s {defender} and lost.",
  "attack.tied": "{seat}’s {attacker} attacked {enemy}’s {defender} and both fell.",

  // The end
  youWon: "You won",
  youLost: "You lost",
  won: "{seat} won",
  draw: "Draw",
  annulled: "The site has annulled this match.",
  aborted: "Match aborted",
  "aborted.seat": "{seat} called it off before both had moved. It has no result.",
  "aborted.no-show": "A first move was not made in time. It has no result.",
  "aborted.site": "The site called it off. It has no result.",
  "aborted.erasure": "One of the players has left the site. It has no result.",
  noResult: "It has no result.",
  ruleOfGame: "{detail}.",
  "reason.goal": "{winner} reached the goal of the game.",
  "reason.no-moves": "No move is left.",
  "reason.repetition": "The position kept repeating.",
  "reason.no-progress": "Neither side made progress.",
  "reason.move-limit": "The match reached its limit of moves.",
  "reason.insufficient-material": "Too few pieces are left to win.",
  "reason.score": "The margin was {points}.",
  "reason.resignation": "{loser} resigned.",
  "reason.timeout": "{loser} ran out of time.",
  "reason.timeoutDraw": "Time ran out, but the other side had too little left to win.",
  "reason.agreement": "The players agreed to it.",
  "reason.adjudication": "The site decided the result.",
  "reason.forfeit": "{loser} never moved, and forfeits.",

  // Offers and other actions
  hint: "Hint",
  takeBack: "Take back",
  offerDraw: "Offer draw",
  abort: "Abort",
  resign: "Resign",
  accept: "Accept",
  decline: "Decline",
  playOn: "Play on",
  backToMatch: "Back to the match",
  offerWaiting: "Your offer is waiting for an answer.",
  "ask.resign": "Resign this match?",
  "ask.abort": "End this match without a result?",
  "yes.resign": "Yes, resign",
  "yes.abort": "Yes, abort",
  "offered.draw": "{seat} offers a draw.",
  "offered.takeback": "{seat} asks to take a move back.",
  "declined.draw": "{seat} declined the draw.",
  "declined.takeback": "{seat} declined the take-back.",

  // Setting up
  setUp: "Set up your army",
  swapPieces: "Swap pieces until you like it, then confirm.",
  waitingForSetup: "Waiting for {seat} to set up",
  setupText: "Your set-up",
  confirmSetup: "Confirm set-up",
  suggestSetup: "Suggest a set-up",
  suggestAnother: "Suggest another",
  restoreArmy: "Back to my army",
  keepArmy: "Keep for next time",
  useKeptArmy: "Use my kept army",
  forgetArmy: "Forget kept army",
  armyKept: "Kept in this browser. Whoever else uses it could look.",
  armyNotKept: "This browser does not allow an army to be kept.",

  // Players and clocks
  bot: "Bot",
  botLevel: "Bot, level {level}",
  you: "you",
  inHand: "In hand",
  losses: "{seat}’s losses",
  count: "{count} × {piece}",
  clock: "{seat}’s clock",
  days: "{days}d {hours}h",
  periods: "{periods} × {period}",
  paused: "paused for {time}",
  startsIn: "starts in {time}",
  firstMoveIn: "first move within {time}",

  // The record
  moves: "Moves",
  noMoves: "No moves yet",
  passMove: "pass",
  unseen: "unseen",
  firstMove: "First move",
  previousMove: "Previous move",
  nextMove: "Next move",
  latestMove: "Latest move",
  flip: "Turn the board round",
  download: "Download the record",
  copy: "Copy the record",
  copied: "The record is copied.",
  notCopied: "This browser does not allow copying. Download the record instead.",

  ...STONES_WORDS,
  ...AIDS_WORDS,
  ...ANALYSIS_WORDS,
};

/**
 * @typedef {keyof typeof ENGLISH} Word
 * @typedef {Record<string, string | number>} Values
 * @typedef {Partial<Record<Word, string | ((values: Values) => string)>>} Translation
 */

/** @type {Translation} */
let translation = {};
/** @type {Map<string, string>} */
let terms = new Map();

/** Fires `change` after each `translate`. */
export const language = new EventTarget();

/**
 * Replaces the words of every board on the page. What is left out stays English.
 * @param {Translation} words by their keys in `ENGLISH`; a function can choose a plural or a gender
 * @param {Record<string, string>} gameTerms by the text that the server sends: seats, pieces, guides, results
 */
export function translate(words, gameTerms = {}) {
  translation = words;
  terms = new Map(Object.entries(gameTerms));
  language.dispatchEvent(new Event("change"));
}

/**
 * @param {Word} word
 * @param {Values} values
 */
export function say(word, values = {}) {
  const phrase = translation[word] ?? ENGLISH[word];
  if (typeof phrase === "function") return phrase(values);
  return phrase.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
}

/**
 * Whether the table has a key that was made from a value of the server's, which may know more than we do.
 * @param {string} key
 * @returns {key is Word}
 */
export function isWord(key) {
  return Object.hasOwn(ENGLISH, key);
}

/**
 * A game's own word or sentence in the site's language.
 * @param {string} text as the server sends it
 * @param {string} untranslated
 */
export function term(text, untranslated = text) {
  return terms.get(text) ?? untranslated;
}

/** @param {Word} word */
export function isTranslated(word) {
  return word in translation;
}
