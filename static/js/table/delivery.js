// Posts one batch until it is answered, and tells the player what is holding it up.

import { game } from "./dom.js";
import { isTable, requestTable } from "./morph.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;
const SHORTEST_TIME_OUT_MS = 5000;
const LONGEST_TIME_OUT_MS = 40000;

const source = document.getElementById("outbox");
const offline = document.getElementById("offline");
const halted = document.getElementById("halted");

// It follows the last request's time. A fixed one would abandon every request to a slow server,
// which would then spend all its time on replies that nobody is waiting for.
let timeOut = SHORTEST_TIME_OUT_MS;

/** True once the reply is morphed in; false if the server will never take the batch. */
export async function postUntilAnswered(batch) {
  const overdue = setTimeout(() => (offline.hidden = false), SHORTEST_TIME_OUT_MS);
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const xhr = await post(batch);
    clearTimeout(overdue);
    const isRefused = xhr.status >= 400 && xhr.status < 500 && ![408, 429].includes(xhr.status);
    offline.hidden = isTable(xhr) || isRefused;
    halted.hidden = !isRefused;
    explain(isRefused ? halted : offline, xhr);
    if (offline.hidden) return !isRefused;
    await new Promise((resolve) => setTimeout(resolve, pause * (0.75 + Math.random() / 2)));
  }
}

async function post(batch) {
  let xhr;
  const limit = ({ detail }) => (xhr = Object.assign(detail.xhr, { timeout: timeOut }));
  source.addEventListener("htmx:beforeSend", limit, { once: true });
  const sentAt = performance.now();
  await requestTable("POST", game.dataset.url, source, batch).catch(() => {}); // its status is then 0
  const took = performance.now() - sentAt;
  timeOut = Math.min(Math.max(3 * took, SHORTEST_TIME_OUT_MS), LONGEST_TIME_OUT_MS);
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
