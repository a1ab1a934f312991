// Delivers inputs in order and exactly once. One request is in flight at a time; a failed one is
// sent again unchanged, and the server knows a batch that it has already applied by its id.

import { postUntilAnswered } from "./delivery.js";
import { game } from "./dom.js";
import { csrfToken } from "./morph.js";

const MOST_INPUTS = 100;

const gameId = document.querySelector("#play [name=game]").value;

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
      if (this.isHalted) this.#page.onHalt();
      else this.#page.onReply();
    } while (this.#waiting.length);
    for (const resolve of this.#whenDrained.splice(0)) resolve();
  }
}

const isStored = () => game.dataset.revision !== "0";
