// Asks the server for the table, and morphs the reply in.

import { board, game } from "./dom.js";

// The morph leaves alone what belongs to the scripts: a drag's position, focus order and the like.
const SCRIPTS_OWN = new Set(["style", "class", "tabindex", "aria-busy"]);
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) =>
  !(SCRIPTS_OWN.has(name) && board.contains(element));

// A hotel's login page is a 200 too.
export const isTable = (xhr) => xhr.status === 200 && xhr.responseText.includes('<div id="game"');

game.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= isTable(detail.xhr);
});

// Read at each send, because logging in from another tab changes it.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** Rejects if there is no reply. `source` is the element on which htmx fires its events. */
export function requestTable(method, url, source, values) {
  const headers = { "X-CSRFToken": csrfToken() };
  return htmx.ajax(method, url, { source, target: game, swap: "morph:outerHTML", values, headers });
}
