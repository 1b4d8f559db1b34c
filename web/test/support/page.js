import { BoardDriver } from "./board.js";
import { fixture } from "./fixture.js";

/** Fills in the lobby's form and presses Play. `fields` are more of them, by label. */
export async function start(page, game, opponent, fields = {}) {
  await page.goto(fixture.api);
  await page.getByRole("radio", { name: game, exact: true }).check();
  await page.getByRole("radio", { name: opponent }).check();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label);
    await (value === true ? field.check() : value.label ? field.selectOption(value) : field.fill(value));
  }
  const board = new BoardDriver(page);
  await board.press("Play");
  return board;
}

/** The address and all markup, with shadow roots and whatever is laid out only once it is opened. */
export function everythingIn(page) {
  return page.evaluate(async () => {
    for (const closed of document.querySelectorAll("details:not([open])")) {
      closed.open = true;
      await new Promise((resolve) => closed.addEventListener("toggle", resolve, { once: true }));
    }
    const shadowRoots = [...document.querySelectorAll("turnwise-board")].map((board) => board.shadowRoot);
    return location.href + document.querySelector("main").getHTML({ shadowRoots });
  });
}
