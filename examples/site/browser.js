// The one script of the club's own that runs in a browser, on a match's page.

const RETRY_MS = 5000;

const board = /** @type {Element} */ (document.querySelector("turnwise-board"));
let renewedAt = 0;

/** The board keeps the move in hand while it waits, and sends it with the new token. */
async function renewToken() {
  // A token that is refused as soon as it is made must not start a flood.
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, renewedAt + RETRY_MS - Date.now())));
  renewedAt = Date.now();
  const response = await fetch("/token", { method: "POST" }).catch(() => null);
  if (response?.ok) board.setAttribute("token", await response.text());
  else if (response?.status === 401) location.assign("/");
  else renewToken();
}

board.addEventListener("turnwise-unauthorized", renewToken);
board.addEventListener("turnwise-rematch", (event) => {
  event.preventDefault();
  location.assign(`/matches/${/** @type {CustomEvent} */ (event).detail.match}`);
});
