/** @import { Combat, Game, Seat } from "../types.js" */
/** @import { Aids } from "./aids/aids.js" */
/** @import { Controller } from "./controller.js" */
import { pieceDrawing } from "../shared/art.js";
import { html, setText } from "../shared/dom.js";
import { otherSeat, SEATS } from "../shared/seats.js";
import { matchActions, pendingQuestion } from "./actions.js";
import { Buttons, iconButton } from "./buttons.js";
import { MoveList } from "./move-list.js";
import { seatName } from "./names.js";
import { copy, download } from "./record-file.js";
import { combatReport } from "./reports.js";
import { statusText } from "./status.js";
import { Tray } from "./tray.js";
import { say } from "./words.js";

export const FLIP_ICON = "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4";
export const DOWNLOAD_ICON = "M12 4v11M7 10l5 5 5-5M5 20h14";
export const COPY_ICON = "M9 9h11v11H9zM5 15H4V4h11v1";

/** What stands beside a match's board: how things are, what can be done, and the moves so far. */
export class Panel {
  #controller;
  #headline = html("strong");
  #detail = html("span");
  #reports = html("div", { class: "reports" });
  #question = html("p", { class: "question" });
  #alert = html("p", { class: "alert", role: "alert" });
  #setupField = html("input", { "aria-label": say("setupText"), spellcheck: "false" });
  #status = html(
    "div",
    { class: "status", part: "status", role: "status", tabindex: "-1" },
    html("p", { class: "status-text" }, this.#headline, " ", this.#detail),
    this.#reports,
    this.#question,
  );
  #answers = new Buttons(this.#status);
  #actions = new Buttons(this.#status);
  #losses = { first: new Tray(), second: new Tray() };
  #moves;
  #reportsShown = "";

  /**
   * @param {Controller} controller
   * @param {HTMLElement} prompt the board's
   * @param {() => void} flip turns the board round
   */
  constructor(controller, prompt, flip) {
    this.#controller = controller;
    const navigation = {
      visit: (/** @type {number} */ moves) => this.#controller.visit(this.#controller.firstPly + moves),
      step: (/** @type {number} */ plies) => this.#controller.step(plies),
    };
    this.#moves = new MoveList(controller.game, navigation, [
      ...(controller.game.turnsBoard ? [iconButton(say("flip"), FLIP_ICON, flip)] : []),
      iconButton(say("download"), DOWNLOAD_ICON, () => this.#download()),
      iconButton(say("copy"), COPY_ICON, () => this.#copy()),
    ]);
    this.#setupField.oninput = () => this.#controller.arrange((army) => army.edit(this.#setupField.value));
    /** What the viewer must see. On a phone it stays on the screen. */
    this.dock = html("div", { class: "dock" }, this.#status, this.#alert, this.#setupField, this.#answers.node, prompt);
    const losses = SEATS.map((seat) => this.#losses[seat].node);
    this.node = html(
      "div",
      { class: "panel", part: "panel" },
      this.dock,
      this.#actions.node,
      ...losses,
      this.#moves.node,
    );
  }

  /** @param {Aids} aids */
  drawAids({ node, review, controller }) {
    if (node.parentNode !== this.node) this.dock.after(node);
    for (const { ply, judgement } of review.verdicts)
      if (judgement) this.#moves.judge(ply - controller.firstPly, judgement);
  }

  /** @param {Controller} controller */
  draw(controller) {
    this.#controller = controller;
    const { game, match, state, past, firstPly, army } = controller;
    const [headline, detail] = statusText(controller);
    const { question, answers } = pendingQuestion(controller);
    setText(this.#headline, headline);
    setText(this.#detail, detail);
    setText(this.#question, question);
    setText(this.#alert, connectionText(controller) || controller.notice);
    this.#status.classList.toggle("prominent", !past && (controller.isOnTurn || match.status !== "active"));
    this.#drawReports(controller);
    this.#setupField.hidden = !controller.isArranging || Boolean(game.artwork.setup);
    if (this.#setupField.value !== army?.text) this.#setupField.value = army?.text ?? "";
    this.#answers.draw(answers);
    this.#actions.draw(matchActions(controller));
    // Prisoners stand under their captor's name.
    for (const seat of game.artwork.stones ? [] : SEATS) {
      this.#losses[seat].draw(game, seat, say("losses", { seat: seatName(game, seat) }), state.captured?.[seat]);
    }
    this.#moves.node.hidden = state.phase === "setup";
    this.#moves.draw(match.history.slice(firstPly), state.ply - firstPly);
  }

  /**
   * What the last two turns did: a bot's reply comes with the outcome of the player's own.
   * @param {Controller} controller
   */
  #drawReports({ game, match, state, seat, sent, past, timeline }) {
    const isReply = !past && match.history[state.ply - 2]?.seat === seat;
    const plies = sent ? [] : [...(isReply || (game.setup && !past) ? [state.ply - 1] : []), state.ply];
    const reports = plies.map((ply) => ({
      turn: match.history[ply - 1],
      lines: game.setup ? [] : timeline.report(ply, seat),
    }));
    const shown = JSON.stringify(reports);
    if (shown === this.#reportsShown) return;
    this.#reportsShown = shown;
    const paragraphs = reports.flatMap(({ turn, lines }) => {
      if (turn?.combat) return duel(game, turn.seat, turn.combat);
      return lines.length ? html("p", {}, lines.join(" ")) : [];
    });
    this.#reports.replaceChildren(...paragraphs);
  }

  async #download() {
    const { session, game, match } = this.#controller;
    const text = await this.#controller.attempt(() => session.record(game.recordFormat));
    if (text) download(text, `${game.id}-${match.id}.${game.recordFormat}`);
  }

  async #copy() {
    const controller = this.#controller;
    const outcome = await controller.attempt(() => copy(controller.session.record(controller.game.recordFormat)));
    if (outcome) controller.tell(outcome);
  }
}

/** @param {Controller} controller */
function connectionText({ session: { outage, isUnauthorized }, sent }) {
  if (isUnauthorized) return say("unauthorized");
  return outage && say(sent ? "retryingMove" : "retrying", { outage: say(outage) });
}

/**
 * @param {Game} game
 * @param {Seat} seat the attacker's
 * @param {Combat} combat
 */
function duel(game, seat, combat) {
  const attacker = pieceDrawing(game.artwork, { seat, piece: combat.attacker });
  const defender = pieceDrawing(game.artwork, { seat: otherSeat(seat), piece: combat.defender });
  return html(
    "p",
    { class: "duel" },
    html("span", { class: combat.outcome === "won" ? "fighter" : "fighter fallen" }, attacker),
    html("span", { class: combat.outcome === "lost" ? "fighter" : "fighter fallen" }, defender),
    html("span", {}, combatReport(game, seat, combat)),
  );
}
