/** @import { Match } from "../types.js" */
/** @import { Api } from "../shared/api.js" */
/** @import { SavedMatch } from "./saved-matches.js" */
import { html } from "../shared/dom.js";
import { otherSeat } from "../shared/seats.js";
import { API_BASE } from "./service.js";
import { snippet } from "./snippet.js";

/**
 * A link that opens a match with a token.
 * @param {SavedMatch} match
 * @param {string} token
 */
export function linkTo({ id, watch }, token) {
  return `${API_BASE}/#${new URLSearchParams({ match: id, token, ...(watch && watch !== token && { watch }) })}`;
}

/**
 * @param {SavedMatch} match
 * @param {string} token of the friend's seat
 */
export function invitation(match, token) {
  const words = html("p", {}, html("strong", {}, "Send this link to your friend."), " It plays the other side.");
  return banner("Invitation", words, snippet(linkTo(match, token), "link"));
}

/**
 * Whether the viewer's opponent has shown that they are there.
 * @param {Match} match
 */
export function friendHasCome({ viewer, seats, history, status }) {
  if (viewer === "spectator" || status !== "active") return true;
  const friend = otherSeat(viewer);
  return Boolean(seats[friend].name) || history.some(({ seat }) => seat === friend);
}

/**
 * Lets whoever came by an invitation say who they are.
 * @param {Api} api
 * @param {SavedMatch} match
 */
export function nameForm(api, { id, token }) {
  const name = html("input", { required: "", maxlength: "100", autocomplete: "nickname" });
  const problem = html("p", { class: "problem", role: "alert" });
  const form = html("form", {}, html("label", {}, "Your name", name), html("button", {}, "Tell your friend"), problem);
  const node = banner("Welcome", form);
  form.onsubmit = async (submit) => {
    submit.preventDefault();
    try {
      await api.send("POST", `/matches/${encodeURIComponent(id)}/name`, { token, body: { name: name.value.trim() } });
      node.remove();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  };
  return node;
}

/**
 * @param {string} label
 * @param {Node[]} content
 */
function banner(label, ...content) {
  const close = html(
    "button",
    { type: "button", class: "close", "aria-label": `Close the ${label.toLowerCase()}` },
    "×",
  );
  const node = html("section", { class: "card banner", "aria-label": label }, ...content, close);
  close.onclick = () => node.remove();
  return node;
}
