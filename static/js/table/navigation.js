// Leaving the table and coming back to it, without losing a click.

import { csrfToken } from "../session.js";
import { game } from "./dom.js";

export function holdNavigation(outbox) {
  let leave = null; // only the last thing asked for happens

  async function afterDraining(event, action) {
    event.preventDefault();
    leave = action;
    await outbox.drained();
    if (leave === action) action();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (link && outbox.isBusy && !opensElsewhere) afterDraining(event, () => link.click());
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.id === "play" || form.method === "dialog") return;
    const token = form.elements.csrfmiddlewaretoken;
    if (token) token.value = csrfToken() || token.value;
    if (outbox.isBusy) afterDraining(event, () => form.requestSubmit(event.submitter));
  });

  addEventListener("beforeunload", (event) => {
    if ((outbox.isBusy || outbox.undecided) && !outbox.isKept) event.preventDefault();
  });

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) outbox.signOff();
    else outbox.refresh();
  });
}

/** A first click, or Restart after a win, stores a game with an address of its own. */
export function showAddress() {
  const { id, url } = game.dataset;
  if (location.pathname === url) return;
  history.replaceState(null, "", url);
  for (const field of document.querySelectorAll("input[name=game]")) field.value = id;
  for (const link of document.querySelectorAll("[data-of-game]")) {
    Object.assign(link, { href: url + link.dataset.ofGame, hidden: false });
  }
  for (const link of document.querySelectorAll("[data-returns]")) {
    link.search = new URLSearchParams({ next: url });
  }
}
