import { html } from "../shared/dom.js";
import { analysisPage } from "./analysis.js";
import { lobbyPage } from "./lobby.js";
import { matchPage } from "./match.js";
import { referencePage } from "./reference.js";

const PAGES = Object.entries({ match: matchPage, analysis: analysisPage, reference: referencePage });

let visits = 0;

/** The fragment says what to show. It is never sent to a server, so it may hold a seat's token. */
async function route() {
  const main = document.querySelector("main");
  const visit = ++visits;
  const place = new URLSearchParams(location.hash.slice(1));
  const render = PAGES.find(([key]) => place.has(key))?.[1] ?? lobbyPage;
  const content = await render(place).catch((error) => html("p", { class: "problem", role: "alert" }, error.message));
  if (visit !== visits) return;
  main?.replaceChildren(content);
  main?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
route();
