// Delivers inputs in order and exactly once. One request is in flight at a time; a failed one is
// sent again unchanged, and the server knows a batch that it has already applied by its id.

import { game } from "./dom.js";

const MOST_INPUTS = 100;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

const source = document.getElementById("outbox");
const gameId = document.querySelector("#play [name=game]").value;
const offline = document.getElementById("offline");
const halted = document.getElementById("halted");

export class Outbox {
  #page;
  #waiting = [];
  #batch = null;
  #whenDrained = [];
  isHalted = false;

  /** `page` has elapsed(), onReply() and onHalt(). */
  constructor(page) {
    this.#page = page;
  }

  get pending() {
    return [...(this.#batch?.input ?? []), ...this.#waiting];
  }

  get isIdle() {
    return !this.#batch && !this.isHalted;
  }

  get isBusy() {
    return this.pending.length > 0;
  }

  add(input) {
    if (this.isHalted) return;
    this.#waiting.push(input);
    if (!this.#batch) this.#deliver();
  }

  /** Fetches the table afresh, in case the game was played elsewhere. */
  refresh() {
    if (this.isIdle && isStored()) this.#deliver();
  }

  /** Reports the clock from a page that may be closing. */
  signOff() {
    if (!this.isIdle || !isStored()) return;
    const { input, ...values } = this.#nextBatch();
    const body = new URLSearchParams({ ...values, csrfmiddlewaretoken: csrfToken() });
    fetch(game.dataset.url, { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } })
      .catch(() => {}); // only seconds on the clock are at stake
  }

  drained() {
    return new Promise((resolve) => (this.isBusy ? this.#whenDrained.push(resolve) : resolve()));
  }

  #nextBatch() {
    return {
      game: gameId,
      batch: crypto.getRandomValues(new Uint32Array(3)).join("-"),
      revision: game.dataset.revision,
      elapsed: this.#page.elapsed(),
      input: this.#waiting.splice(0, MOST_INPUTS),
    };
  }

  async #deliver() {
    do {
      this.#batch = this.#nextBatch();
      this.isHalted = !(await postUntilAnswered(this.#batch));
      this.#batch = null;
      // Inputs made on a table that was out of date would mean something else on this one.
      if (this.isHalted || "stale" in game.dataset) this.#waiting = [];
      halted.hidden = !this.isHalted;
      if (this.isHalted) this.#page.onHalt();
      else this.#page.onReply();
    } while (this.#waiting.length);
    for (const resolve of this.#whenDrained.splice(0)) resolve();
  }
}

const isStored = () => game.dataset.revision !== "0";

// Read at each send, because logging in from another tab changes it.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** True once the reply is morphed in; false if the server will never take the batch. */
async function postUntilAnswered(batch) {
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(pause * 2, LONGEST_RETRY_MS)) {
    const xhr = await post(batch);
    const isRefused = xhr.status >= 400 && xhr.status < 500 && ![408, 429].includes(xhr.status);
    offline.hidden = isTable(xhr) || isRefused;
    explain(isRefused ? halted : offline, xhr);
    if (offline.hidden) return !isRefused;
    await new Promise((resolve) => setTimeout(resolve, pause * (0.75 + Math.random() / 2)));
  }
}

/** Shows the server's own words, where it sent some, in place of the page's guess. */
function explain(banner, xhr) {
  const reason = banner.querySelector(".reason");
  reason.dataset.guess ??= reason.textContent;
  const hasWords = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const text = hasWords ? xhr.responseText.slice(0, 300) : reason.dataset.guess;
  if (reason.textContent !== text) reason.textContent = text; // or each retry would be announced
}

// A hotel's login page is a 200 too.
const isTable = (xhr) => xhr.status === 200 && xhr.responseText.includes('<div id="game"');

game.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= isTable(detail.xhr);
});

async function post(batch) {
  let xhr;
  source.addEventListener("htmx:beforeSend", ({ detail }) => (xhr = detail.xhr), { once: true });
  const request = {
    source,
    target: game,
    swap: "morph:outerHTML",
    values: batch,
    headers: { "X-CSRFToken": csrfToken() },
  };
  await htmx.ajax("POST", game.dataset.url, request).catch(() => {}); // its status is then 0
  return xhr;
}
