// Asks the server for the table, and morphs the reply in.

import { csrfToken } from "../session.js";
import { board, game } from "./dom.js";

// The morph leaves alone what belongs to the scripts: a drag's position, focus order and the like.
const SCRIPTS_OWN = new Set(["style", "class", "tabindex", "aria-busy", "aria-describedby"]);
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) =>
  !(SCRIPTS_OWN.has(name) && board.contains(element));

// A hotel's login page is a 200 too, and a redirect may lead to a whole page of ours.
export const isTable = (xhr) => xhr.status === 200 && /^\s*<div id="game"/.test(xhr.responseText);

/** Whether to ask again would be of no use. */
export const isRefusal = ({ status }) => status >= 400 && status < 500 && ![408, 429].includes(status);

game.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= isTable(detail.xhr);
});

/** Gives the finished request, whose status is 0 if there was no reply. htmx's events fire on `source`. */
export async function requestTable(method, url, source, { values, timeout } = {}) {
  let xhr;
  const keep = ({ detail }) => (xhr = Object.assign(detail.xhr, timeout && { timeout }));
  source.addEventListener("htmx:beforeSend", keep, { once: true });
  const headers = { "X-CSRFToken": csrfToken() };
  const request = { source, target: game, swap: "morph:outerHTML", values, headers };
  await htmx.ajax(method, url, request).catch(() => {});
  return xhr;
}
