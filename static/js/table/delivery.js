// Posts one batch until it is answered, and tells the player what is holding it up.

import { game } from "./dom.js";
import { isRefusal, isTable, requestTable } from "./morph.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const SHORTEST_TIME_OUT_MS = JSON.parse(document.querySelector("[name=htmx-config]").content).timeout;
const LONGEST_TIME_OUT_MS = 40000;

const source = document.getElementById("outbox");
const offline = document.getElementById("offline");
const halted = document.getElementById("halted");

// It follows the last request's time. A fixed one would abandon every request to a slow server,
// which would then spend all its time on replies that nobody is waiting for.
let timeout = SHORTEST_TIME_OUT_MS;

/** True once the reply is morphed in; false if the server will never take the batch. */
export async function postUntilAnswered(batch, onCutOff) {
  const overdue = setTimeout(onCutOff, SHORTEST_TIME_OUT_MS);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const xhr = await post(batch);
    if (isTable(xhr) || isRefusal(xhr)) {
      clearTimeout(overdue);
      explain(isTable(xhr) ? offline : halted, xhr);
      return isTable(xhr);
    }
    explain(offline, xhr);
    if (pause > FIRST_PAUSE_MS || !navigator.onLine) onCutOff(); // one lost request is no news
    await new Promise((resolve) => setTimeout(resolve, pause * (0.75 + Math.random() / 2)));
  }
}

export function showTrouble({ isCutOff, isHalted, isKept, hasSkippedTurns, pending }) {
  offline.hidden = !isCutOff;
  halted.hidden = !isHalted;
  document.getElementById("kept").hidden = !isKept || !pending.length;
  document.getElementById("not-kept").hidden = isKept || !pending.length;
  document.getElementById("one-turn").hidden = !hasSkippedTurns;
  const count = document.getElementById("unsent");
  count.hidden = !pending.length;
  count.textContent = pending.length;
}

async function post(values) {
  const sentAt = performance.now();
  const xhr = await requestTable("POST", game.dataset.url, source, { values, timeout });
  const took = performance.now() - sentAt;
  timeout = Math.min(Math.max(3 * took, SHORTEST_TIME_OUT_MS), LONGEST_TIME_OUT_MS);
  return xhr;
}

/** Shows the server's own words, where it sent some, in place of the page's guess. */
function explain(banner, xhr) {
  const reason = banner.querySelector(".reason");
  reason.dataset.guess ??= reason.textContent;
  const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const text = hasWords ? xhr.responseText.slice(0, 300) : reason.dataset.guess;
  if (reason.textContent !== text) reason.textContent = text; // or each retry would be announced
}
