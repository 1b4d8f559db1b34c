/** @import { State, Turn } from "../../types.js" */

/** @typedef {{ parent: number | null, move: string, label: string, comment: string | null }} ListedMove */

/** A position in a record. Its first child is the main line, and the others are variations. */
export class TreeNode {
  /** @type {TreeNode[]} */
  children = [];
  /**
   * The referee's answer for it, once it has been visited.
   * @type {{ state: State, history: Turn[] } | undefined}
   */
  line;

  /**
   * @param {TreeNode | null} parent
   * @param {Omit<ListedMove, "parent">} listed
   */
  constructor(parent, { move, label, comment }) {
    this.parent = parent;
    this.move = move;
    this.label = label;
    this.comment = comment;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
    /** @type {boolean} */
    this.isMainLine = !parent || (parent.isMainLine && parent.children.length === 0);
    parent?.children.push(this);
  }

  /** The nodes from the first move to this one. */
  get path() {
    const nodes = [];
    for (let node = /** @type {TreeNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** This position as the API names it: so many moves of the main line, and then others. */
  get address() {
    const moves = this.path.filter(({ isMainLine }) => !isMainLine).map(({ move }) => move);
    return { ply: this.ply - moves.length, moves };
  }

  /** @param {number} plies how far to go along this line: negative is back */
  stepped(plies) {
    let node = /** @type {TreeNode} */ (this);
    for (let left = Math.abs(plies); left > 0; left--) {
      const next = plies < 0 ? node.parent : node.children[0];
      if (!next) break;
      node = next;
    }
    return node;
  }

  /** @param {Turn[]} history from the root; it is followed as far as the tree goes */
  reachedBy(history) {
    return history.reduce(
      (node, turn, ply) => (node.ply === ply && node.children.find(({ move }) => move === turn.move)) || node,
      /** @type {TreeNode} */ (this),
    );
  }
}

/**
 * @param {ListedMove[]} moves each after its parent, main line first
 * @param {string | null} comment on the start
 */
export function treeOf(moves, comment) {
  const root = new TreeNode(null, { move: "", label: "", comment });
  /** @type {TreeNode[]} */
  const nodes = [];
  for (const listed of moves) nodes.push(new TreeNode(listed.parent === null ? root : nodes[listed.parent], listed));
  return root;
}
