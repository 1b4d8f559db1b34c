/** @import { Match, Seat } from "../types.js" */
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { gameById } from "./service.js";

/** Long enough to see how one's own attack went. */
const LAST_LOOK_MS = 1500;

/**
 * Lets two people play on one board, by giving it the token of whoever must act.
 * @param {HTMLElement} board
 * @param {[string, string]} tokens
 * @returns {HTMLElement} a curtain that hides a game's secrets while the device changes hands
 */
export function shareDevice(board, tokens) {
  const curtain = html("div", { class: "curtain card", hidden: "" });
  const swapToken = () => board.setAttribute("token", tokens[board.getAttribute("token") === tokens[0] ? 1 : 0]);
  let isFirstDraw = true;
  let timer = 0;

  /** @param {string} player */
  const handOver = (player) => {
    const ready = html("button", { type: "button", class: "primary" }, `Show ${player}’s view`);
    ready.onclick = () => {
      const raise = () => {
        curtain.hidden = true;
        board.hidden = false;
      };
      board.addEventListener("turnwise-update", raise, { once: true });
      board.addEventListener("turnwise-error", raise, { once: true });
      ready.disabled = true;
      swapToken();
    };
    curtain.replaceChildren(html("h2", {}, `Pass the device to ${player}`), ready);
    curtain.hidden = false;
    board.hidden = true;
    ready.focus();
  };

  board.addEventListener("turnwise-update", async (event) => {
    const match = /** @type {CustomEvent<Match>} */ (event).detail;
    if (match.viewer === "spectator") return;
    // After a reload, the person holding the device may not be the one whose view has loaded.
    if (isFirstDraw) board.hidden = true;
    const game = await gameById(match.game);
    const actor = nextActor(match, match.viewer);
    if (isFirstDraw && !game.hiddenInformation) board.setAttribute("orientation", match.viewer);
    if (isFirstDraw) board.hidden = false;
    const delay = isFirstDraw ? 0 : LAST_LOOK_MS;
    isFirstDraw = false;
    clearTimeout(timer);
    if (actor === match.viewer) return;
    if (!game.hiddenInformation || match.status !== "active") swapToken();
    else if (delay) timer = setTimeout(() => handOver(game.seats[actor]), delay);
    else handOver(game.seats[actor]);
  });
  return curtain;
}

/**
 * @param {Match} match
 * @param {Seat} viewer
 * @returns {Seat}
 */
function nextActor({ offers, state }, viewer) {
  if (offers.length) return otherSeat(offers[0].seat);
  if (state.toMove.includes(viewer)) return viewer;
  return state.toMove[0] ?? state.result?.winner ?? viewer;
}
