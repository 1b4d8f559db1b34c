/** @import { Grid } from "./grid.js" */

/**
 * @typedef {object} Gestures
 * @property {(cell: string) => void} choose a click, a tap or Enter
 * @property {(cell: string) => void} [lift] the start of a drag
 * @property {(cell: string) => void} [drop] its end, on another cell
 * @property {() => void} cancel
 */

const DRAG_THRESHOLD_PX = 6;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Reads mouse, touch and keyboard on a board.
 * @param {Grid} grid
 * @param {Gestures} gestures
 */
export function listenTo(grid, gestures) {
  const buttons = [...grid.cells.values()];
  let wasDragged = false;
  for (const [cell, button] of grid.cells) {
    button.addEventListener("click", (click) => {
      // A drag ends in a click too. One from the keyboard has no detail.
      if (!wasDragged || click.detail === 0) gestures.choose(cell);
    });
    button.addEventListener("pointerdown", (press) => {
      wasDragged = false;
      // On a board that can be zoomed, a finger that moves is scrolling.
      const isScrolling = press.pointerType === "touch" && button.closest(".cramped");
      if (press.button !== 0 || !press.isPrimary || isScrolling || !button.matches(".movable")) return;
      const lift = () => {
        wasDragged = true;
        gestures.lift?.(cell);
      };
      followDrag(button, press, lift, (release) => {
        const target = buttons.find((other) => other !== button && isOver(other, release));
        if (target?.dataset.cell) gestures.drop?.(target.dataset.cell);
      });
    });
    button.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("keydown", (key) => {
      if (key.key === "Escape") gestures.cancel();
      if (!Object.hasOwn(ARROWS, key.key) || key.altKey || key.metaKey) return;
      key.preventDefault();
      neighbour(button, buttons, ARROWS[key.key])?.focus();
    });
  }
}

/**
 * Carries a cell's piece with the pointer.
 * @param {HTMLButtonElement} button
 * @param {PointerEvent} press
 * @param {() => void} lift
 * @param {(release: PointerEvent) => void} drop
 */
function followDrag(button, press, lift, drop) {
  const piece = button.querySelector("svg");
  if (!piece) return;
  const ended = new AbortController();
  const { signal } = ended;
  let isLifted = false;

  /** @param {PointerEvent} move */
  const carry = (move) => {
    const x = move.clientX - press.clientX;
    const y = move.clientY - press.clientY;
    if (!isLifted && Math.hypot(x, y) < DRAG_THRESHOLD_PX) return;
    // Only a pointer that leaves the cell is dragging, so a shaky click is still a click.
    if (!isLifted && !isOver(button, move)) {
      isLifted = true;
      lift();
    }
    piece.classList.add("carried");
    piece.style.translate = `${x}px ${y}px`;
  };
  /** @param {PointerEvent} release */
  const letGo = (release) => {
    ended.abort();
    piece.classList.remove("carried");
    piece.style.translate = "";
    if (isLifted && release.type === "pointerup") drop(release);
  };
  button.setPointerCapture(press.pointerId);
  button.addEventListener("pointermove", carry, { signal });
  button.addEventListener("pointerup", letGo, { signal });
  button.addEventListener("pointercancel", letGo, { signal });
}

/**
 * @param {HTMLElement} element
 * @param {PointerEvent} pointer
 */
function isOver(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

/**
 * The nearest cell in a direction. One straight ahead is preferred, since a board need not be a full grid.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} cells
 * @param {[number, number]} direction
 */
function neighbour(from, cells, [right, down]) {
  const ranked = cells.flatMap((cell) => {
    const x = cell.offsetLeft - from.offsetLeft;
    const y = cell.offsetTop - from.offsetTop;
    const ahead = x * right + y * down;
    const aside = Math.abs(x * down + y * right);
    return ahead > 1 ? { cell, distance: ahead + 10 * aside } : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.cell;
}
