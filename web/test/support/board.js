import assert from "node:assert/strict";
import axe from "axe-core";

/** Uses a board as a player would. */
export class BoardDriver {
  constructor(page) {
    this.page = page;
  }

  cell(id) {
    return this.page.locator(`[data-cell="${id}"]`);
  }

  label(id) {
    return this.cell(id).getAttribute("aria-label");
  }

  /** The sorted cells whose label, as a screen reader gets it, holds these words. */
  async cellsLabelled(words) {
    const cells = this.page.locator(`[data-cell][aria-label*="${words}"]`);
    return (await cells.evaluateAll((nodes) => nodes.map((node) => node.dataset.cell))).sort();
  }

  /** What stands on each of these cells. */
  contents(...ids) {
    return Promise.all(ids.map(async (id) => (await this.label(id)).split(", ")[1]));
  }

  moveList() {
    return this.page.getByRole("list", { name: "Moves" }).getByRole("button").allTextContents();
  }

  status() {
    return this.page.locator("turnwise-board").getByRole("status").textContent();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Sets attributes of the element, as its site would. */
  set(attributes) {
    return this.page.locator("turnwise-board").evaluate((element, values) => {
      for (const [name, value] of Object.entries(values)) element.setAttribute(name, value);
    }, attributes);
  }

  /** Waits for a text. */
  says(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Clicks the cells that a move names. */
  async click(move) {
    for (const id of move.split(/[-x]/)) await this.cell(id).click();
  }

  async centre(id) {
    const { x, y, width, height } = await this.cell(id).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** The match in the latest `turnwise-update`, once it has reached a ply. */
  async shown(ply = 0) {
    const reached = (least) => window.shownMatch?.state.ply >= least && window.shownMatch;
    return (await this.page.waitForFunction(reached, ply)).jsonValue();
  }

  /** Clicks a move and waits for the referee's answer. */
  async play(move) {
    const { state } = await this.shown();
    await this.click(move);
    return this.shown(state.ply + 1);
  }

  /** Clicks a move, and holds it back from the referee for as long as `look` takes. */
  async beforeAnswer(move, look) {
    const { state } = await this.shown();
    let hold;
    const held = new Promise((resolve) => {
      hold = resolve;
    });
    await this.page.route("**/moves?*", hold);
    await this.click(move);
    const route = await held;
    await look();
    await route.continue();
    await this.shown(state.ply + 1);
    await this.page.unroute("**/moves?*");
  }
}

/** Fails on anything that axe finds, however slight. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  const found = violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].target} ${nodes[0].html}`);
  assert.deepEqual(found, []);
  assert.ok(passes.length > 0);
}
