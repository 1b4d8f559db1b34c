/** @import { State } from "../../types.js" */
/** @import { TreeNode } from "./tree.js" */
import { html } from "../../shared/dom.js";
import { labelText } from "../names.js";
import { say } from "../words.js";

/** A record as it is printed: the main line and its comments, with each variation indented under the move it replaces. */
export class TreeView {
  #visit;
  #numbersEach;
  /** @type {TreeNode | undefined} */
  #root;
  /** @type {Map<TreeNode, HTMLElement>} */
  #buttons = new Map();
  /** What to add to a ply so that the first seat's first move is at 2, and so has the number 1. */
  #offset = 1;

  node = html("div", { class: "tree", part: "moves", role: "group", "aria-label": say("moves"), tabindex: "0" });

  /**
   * @param {(node: TreeNode) => void} visit
   * @param {boolean} numbersEach whether each move has a number, rather than each pair
   */
  constructor(visit, numbersEach) {
    this.#numbersEach = numbersEach;
    this.#visit = visit;
    this.node.dataset.empty = say("noMoves");
  }

  /**
   * @param {TreeNode} root
   * @param {State} start
   * @param {TreeNode} shown
   */
  draw(root, start, shown) {
    if (root !== this.#root) {
      this.#root = root;
      this.#buttons.clear();
      this.#offset = start.phase === "setup" ? -1 : start.toMove[0] === "second" ? 2 : 1;
      this.node.replaceChildren(...commentOn(root), ...this.#line(root.children[0]));
    }
    const previous = this.node.querySelector("[aria-current]");
    const current = this.#buttons.get(shown) ?? null;
    if (previous === current) return;
    previous?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    // scrollIntoView would move the host's page too.
    requestAnimationFrame(() => this.node.scrollTo(0, (current?.offsetTop ?? 0) - this.node.clientHeight / 2));
  }

  /**
   * @param {TreeNode | undefined} first
   * @returns {HTMLElement[]}
   */
  #line(first) {
    const parts = [];
    for (let node = first, isResumed = true; node; node = node.children[0]) {
      const [main, ...others] = node.parent?.children ?? [];
      const variations =
        node === main ? others.map((other) => html("div", { class: "variation" }, ...this.#line(other))) : [];
      parts.push(this.#button(node, isResumed), ...commentOn(node), ...variations);
      isResumed = Boolean(node.comment || variations.length);
    }
    return parts;
  }

  /**
   * @param {TreeNode} node
   * @param {boolean} isResumed whether it needs its number even as the second seat's move
   */
  #button(node, isResumed) {
    const count = node.ply + this.#offset;
    const ofPair = count < 2 ? "" : count % 2 === 0 ? `${count / 2}.` : isResumed ? `${(count - 1) / 2}…` : "";
    const number = this.#numbersEach ? `${node.ply}.` : ofPair;
    const button = html("button", { type: "button", tabindex: "-1" }, labelText(node.label));
    if (number) button.prepend(html("small", {}, number), " ");
    button.onclick = () => this.#visit(node);
    this.#buttons.set(node, button);
    return button;
  }
}

/** @param {TreeNode} node */
function commentOn({ comment }) {
  return comment ? [html("p", { class: "comment" }, comment)] : [];
}
