// Posts one batch until it is answered, and tells the player what is holding it up.

import { game } from "./dom.js";
import { isRefusal, isTable, requestTable } from "./morph.js";
import { words } from "./wording.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const SHORTEST_TIME_OUT_MS = JSON.parse(document.querySelector("[name=htmx-config]").content).timeout;
const LONGEST_TIME_OUT_MS = 40000;

const source = document.getElementById("outbox");
const offline = document.getElementById("offline");
const halted = document.getElementById("halted");
const differs = document.getElementById("differs");

// It follows the last request's time. A fixed one would abandon every request to a slow server,
// which would then spend all its time on replies that nobody is waiting for.
let timeout = SHORTEST_TIME_OUT_MS;

export const Result = {
  SHOWN: "shown", // the reply is morphed in
  UNHEARD: "unheard", // the game has changed, and the reply is not shown as there is more to say
  REFUSED: "refused", // the server will not take the batch from this page
};

export async function postUntilAnswered(url, batch, onCutOff, hasMoreToSay) {
  const overdue = setTimeout(onCutOff, SHORTEST_TIME_OUT_MS);
  let result = Result.SHOWN;
  const holdBack = ({ detail }) => {
    if (detail.requestConfig.elt !== source || !isStale(detail.xhr) || !hasMoreToSay()) return;
    detail.shouldSwap = false;
    result = Result.UNHEARD;
  };
  game.addEventListener("htmx:beforeSwap", holdBack);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const xhr = await post(url, batch);
    if (isTable(xhr) || isRefusal(xhr)) {
      clearTimeout(overdue);
      game.removeEventListener("htmx:beforeSwap", holdBack);
      explain(isTable(xhr) ? offline : halted, xhr);
      return isTable(xhr) ? result : Result.REFUSED;
    }
    explain(offline, xhr);
    if (pause > FIRST_PAUSE_MS || !navigator.onLine) onCutOff(); // one lost request is no news
    await new Promise((resolve) => setTimeout(resolve, pause * (0.75 + Math.random() / 2)));
  }
}

export function showTrouble({ isCutOff, isHalted, isKept, hasSkippedTurns, pending, undecided }) {
  offline.hidden = !isCutOff;
  halted.hidden = !isHalted;
  for (const part of halted.querySelectorAll(".if-kept")) part.hidden = !undecided || !isKept;
  differs.hidden = isHalted || isCutOff || !undecided;
  if (!differs.hidden) say(differs, words("differs", { number: undecided.differs }));
  document.getElementById("kept").hidden = !isKept || !pending.length;
  document.getElementById("not-kept").hidden = isKept || !pending.length;
  document.getElementById("one-turn").hidden = !hasSkippedTurns;
  const count = document.getElementById("unsent");
  count.hidden = !pending.length;
  count.textContent = pending.length;
}

const isStale = (xhr) => isTable(xhr) && /^[^>]* data-stale\b/.test(xhr.responseText);

/** Inputs that go with their line are one field, since there may be more than a batch holds. */
async function post(url, batch) {
  const values = batch.seen ? { ...batch, input: [], unsent: batch.input.join(",") } : batch;
  const sentAt = performance.now();
  const xhr = await requestTable("POST", url, source, { values, timeout });
  const took = performance.now() - sentAt;
  timeout = Math.min(Math.max(3 * took, SHORTEST_TIME_OUT_MS), LONGEST_TIME_OUT_MS);
  return xhr;
}

/** Shows the server's own words, where it sent some, in place of the page's guess. */
function explain(banner, xhr) {
  const reason = banner.querySelector(".reason");
  reason.dataset.guess ??= reason.textContent;
  const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  say(banner, hasWords ? xhr.responseText.slice(0, 300) : reason.dataset.guess);
}

function say(banner, text) {
  const reason = banner.querySelector(".reason");
  if (reason.textContent !== text) reason.textContent = text; // or each retry would be announced
}
