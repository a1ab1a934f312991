// Inputs that the server has not answered for, kept in the browser so that they outlast the page.

import { game } from "./dom.js";

const PREFIX = "unsent:";

/** False if the browser will not store it. */
export function keep(record) {
  return attempt(() => localStorage.setItem(PREFIX + record.batch.game, JSON.stringify(record)) ?? true);
}

/** Only this batch's record: another tab may have put its own there. */
export function forget(batch) {
  const key = PREFIX + batch.game;
  attempt(() => read(key)?.batch.batch === batch.batch && localStorage.removeItem(key));
}

/** This game's. A game that was never stored has another id each time, and is known by its address. */
export function recall() {
  const isHere = (record) => record.batch.game === game.dataset.id || record.url === game.dataset.url;
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map(read).find(isHere));
}

const read = (key) => JSON.parse(localStorage.getItem(key));

// Storage may be switched off or full.
function attempt(action) {
  try {
    return action();
  } catch {
    return false;
  }
}
