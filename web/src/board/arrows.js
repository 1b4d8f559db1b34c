/** @import { Arrow } from "../types.js" */

/** In cells: the length of an arrow's head, and how far short of a cell's centre its tip stops. */
const HEAD = 0.36;
const GAP = 0.2;

/**
 * An arrow for each leg of a move, and a dotted one for each removal.
 * @param {Arrow} arrow
 * @param {Map<string, { x: number, y: number }>} centres
 * @param {number} unit the size of a cell
 */
export function arrowMarkup({ steps, kind }, centres, unit) {
  let from = centres.get(steps[0]?.cell);
  let markup = "";
  for (const step of steps.slice(1)) {
    const to = centres.get(step.cell);
    if (!from || !to) break;
    const [x, y] = [to.x - from.x, to.y - from.y];
    const neck = Math.hypot(x, y) / unit - GAP - HEAD;
    const place = `translate(${from.x} ${from.y}) rotate(${(Math.atan2(y, x) * 180) / Math.PI}) scale(${unit})`;
    const shapes = `<path d="M${GAP} 0H${neck}"/><path d="M${neck} -.22l${HEAD} .22l-${HEAD} .22z" stroke="none"/>`;
    markup += `<g class="${kind} ${step.kind}" transform="${place}">${shapes}</g>`;
    if (step.kind !== "removal") from = to;
  }
  return markup;
}
