/** @import { Game, Seat } from "../types.js" */
import { Api, ApiError } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { callLog, ownCredential, UNSHOWN_KEY } from "./calls.js";
import { obtainCredential, replaceCredential } from "./credential.js";
import { optionFields } from "./options.js";
import { goToMatch } from "./saved-matches.js";
import { API_BASE } from "./service.js";

const OPPONENTS = { bot: "The bot", friend: "A friend", device: "Both sides" };
const OPPONENT_NOTES = {
  bot: "",
  friend: "You get a link to send.",
  device: "Two people take turns on this device.",
};
const CLOCKS = new Map([
  ["No clock", undefined],
  ["5 min + 3 s", { type: "fischer", initialSeconds: 300, incrementSeconds: 3 }],
  ["15 min + 10 s", { type: "fischer", initialSeconds: 900, incrementSeconds: 10 }],
  ["10 min, 5 × 30 s", { type: "byoyomi", initialSeconds: 600, periods: 5, periodSeconds: 30 }],
  ["1 day a move", { type: "perMove", seconds: 86_400 }],
]);

/** @typedef {keyof OPPONENTS} Opponent */
/**
 * @typedef {{ game: Game, opponent: Opponent, seat: Seat, level: number, name: string, clock: string,
 *   options: object | undefined }} Settings
 */

/** The settings of a new match. They are kept as the visitor looks through the games. */
export function newMatchForm() {
  const level = html("input", { type: "range", min: "1", max: "10", value: "3", "aria-label": "Level" });
  const levelText = html("span");
  const levelField = html("label", {}, levelText, level);
  const note = html("p", { class: "note" });
  const side = html("select", {}, new Option("", "first"), new Option("", "second"));
  const clock = html("select", {}, ...[...CLOCKS.keys()].map((label) => new Option(label)));
  const name = html("input", { maxlength: "100", autocomplete: "nickname", placeholder: "Optional" });
  const optionsField = html("div", { class: "options" });
  const problem = html("p", { class: "problem", role: "alert" });
  const play = html("button", { class: "primary" }, "Play");
  const node = html(
    "form",
    {},
    opponentField(),
    levelField,
    note,
    html("div", { class: "pair" }, html("label", {}, "Your side", side), html("label", {}, "Clock", clock)),
    optionsField,
    html("label", {}, "Your name", name),
    problem,
    play,
  );
  const opponent = () => /** @type {Opponent} */ (new FormData(node).get("opponent"));

  /**
   * @param {Game} game
   * @param {(options: object | undefined) => void} onOptions hears those that are chosen, now and at each change
   */
  function setGame(game, onOptions) {
    side.options[0].text = `${game.seats.first}, first`;
    side.options[1].text = `${game.seats.second}, second`;
    const options = optionFields(game);
    optionsField.replaceChildren(...options.nodes);
    const describe = () => {
      const rating = game.levels.find((measured) => measured.level === level.valueAsNumber)?.rating;
      levelText.textContent = `Level ${level.value}${typeof rating === "number" ? `, rated ${Math.round(rating)}` : ""}`;
      levelField.hidden = opponent() !== "bot";
      note.textContent = OPPONENT_NOTES[opponent()];
      onOptions(options.chosen());
    };
    describe();
    node.oninput = describe;
    node.onsubmit = async (submit) => {
      submit.preventDefault();
      problem.textContent = "";
      play.disabled = true;
      const seat = /** @type {Seat} */ (side.value);
      const chosen = { seat, level: level.valueAsNumber, name: name.value.trim(), clock: clock.value };
      await startMatch({ game, opponent: opponent(), options: options.chosen(), ...chosen }).catch((error) => {
        problem.textContent = error.message;
      });
      play.disabled = false;
    };
  }
  return { node, setGame };
}

function opponentField() {
  const options = Object.entries(OPPONENTS).map(([value, label], i) => {
    const radio = html("input", { type: "radio", name: "opponent", value });
    radio.checked = i === 0;
    return html("label", {}, radio, label);
  });
  return html("fieldset", {}, html("legend", {}, "Opponent"), html("div", { class: "segments" }, ...options));
}

/**
 * Creates the match and goes to it.
 * @param {Settings} settings
 */
async function startMatch({ game, opponent, seat, level, name, clock, options }) {
  const seats = { [seat]: name ? { name } : {}, [otherSeat(seat)]: opponent === "bot" ? { bot: { level } } : {} };
  // No clock runs while a link is on its way.
  const timing = CLOCKS.get(clock) && { ...CLOCKS.get(clock), start: "firstMoves" };
  const match = await createMatch({ game: game.id, options, seats, clock: timing }, opponent === "device");
  if (!match) return;
  const other = opponent === "bot" ? {} : { [opponent]: match.tokens[otherSeat(seat)] };
  // A player token is given no seat token, and plays as itself.
  goToMatch({ id: match.id, game: game.id, token: match.tokens?.[seat] ?? undefined, isHost: true, ...other });
}

/**
 * @param {object} body
 * @param {boolean} isShared
 * @returns {Promise<{ id: string, tokens: Record<Seat, string> } | null>} null if the visitor gives no credential
 */
async function createMatch(body, isShared) {
  let token = await obtainCredential();
  const api = new Api(API_BASE, (call) => {
    const id = /** @type {{ id?: string } | null} */ (call.answer)?.id;
    if (id) callLog(id).add(call, isShared ? UNSHOWN_KEY : ownCredential(token));
  });
  while (token) {
    try {
      return (await api.send("POST", "/matches", { token, body })).answer;
    } catch (error) {
      if (!(error instanceof ApiError && [401, 403].includes(error.status))) throw error;
      token = await replaceCredential(error.message);
    }
  }
  return null;
}
