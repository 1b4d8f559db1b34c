/** @import { Analysis } from "./analysis.js" */
import { html, setText } from "../../shared/dom.js";
import { say } from "../words.js";

/** Takes a record, pasted or from a file, and asks which game is meant where it holds several. */
export class RecordForm {
  #analysis;
  #text = html("textarea", { rows: "5", spellcheck: "false" });
  #file = html("input", { type: "file", hidden: "" });
  #question = html("span");
  #number = html("input", { type: "number", min: "1", value: "1" });
  #which = html("label", { hidden: "" }, this.#question, this.#number);

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.#analysis = analysis;
    const [choose, cancel, open] = /** @type {const} */ (["chooseFile", "cancel", "open"]).map((word) =>
      html("button", { type: word === "open" ? "submit" : "button", part: "button" }, say(word)),
    );
    const buttons = html("div", { class: "actions" }, open, choose, cancel);
    const text = html("label", {}, say("recordText"), this.#text);
    this.node = html("form", { class: "record-form", hidden: "" }, text, this.#file, this.#which, buttons);
    open.classList.add("primary");
    choose.onclick = () => this.#file.click();
    cancel.onclick = () => this.#close();
    this.#text.oninput = () => {
      this.#file.value = "";
      this.#which.hidden = true;
    };
    this.#file.onchange = () => {
      this.#text.value = "";
      this.#which.hidden = true;
      this.#open();
    };
    this.node.onsubmit = (submit) => {
      submit.preventDefault();
      this.#open();
    };
  }

  show() {
    this.node.hidden = false;
    this.#analysis.tell("");
    this.#text.focus();
  }

  async #open() {
    const analysis = this.#analysis;
    const source = this.#file.files?.[0] ?? this.#text.value.trim();
    if (!source) return this.#text.focus();
    await analysis.open(source, this.#which.hidden ? undefined : this.#number.valueAsNumber - 1);
    if (!analysis.notice) return this.#close();
    if (!analysis.gamesInFile) return;
    setText(this.#question, say("whichGame", { count: analysis.gamesInFile }));
    this.#number.max = String(analysis.gamesInFile);
    this.#which.hidden = false;
    this.#number.focus();
    analysis.tell("");
  }

  #close() {
    this.node.reset();
    this.node.hidden = this.#which.hidden = true;
    this.#analysis.tell("");
  }
}
