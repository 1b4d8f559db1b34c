import { html } from "../shared/dom.js";
import { lobbyPage } from "./lobby.js";
import { matchPage } from "./match.js";
import { referencePage } from "./reference.js";

/** The fragment says what to show. It is never sent to a server, so it may hold a seat's token. */
async function route() {
  const main = document.querySelector("main");
  const address = location.hash;
  const place = new URLSearchParams(address.slice(1));
  const render = place.has("match") ? matchPage : place.has("reference") ? referencePage : lobbyPage;
  const content = await render(place).catch((error) => html("p", { class: "problem", role: "alert" }, error.message));
  if (address !== location.hash) return;
  main?.replaceChildren(content);
  main?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
route();
