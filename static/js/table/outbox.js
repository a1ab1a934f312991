// Delivers inputs in order and exactly once. One request is in flight at a time; a failed one is
// sent again, from this page or a later one, and the server knows a batch that it has already
// applied by its id. If two tabs send the same inputs, the revision lets only one of them through.

import { postUntilAnswered } from "./delivery.js";
import { game, stock } from "./dom.js";
import { csrfToken } from "./morph.js";
import * as unsent from "./unsent.js";

const MOST_INPUTS = 100;

const account = document.querySelector("#play [name=account]")?.value;

export class Outbox {
  #page;
  #waiting = [];
  #batch = null;
  #whenDrained = [];
  isKept = true;
  isCutOff = false;
  isHalted = false;
  hasSkippedTurns = false;

  /** `page` has elapsed(), onReply() and onTrouble(). */
  constructor(page) {
    this.#page = page;
  }

  get pending() {
    return [...(this.#batch?.input ?? []), ...this.#waiting];
  }

  /** False for inputs left by an earlier page, if the game has moved on since they were made. */
  get fitsTable() {
    return !this.#batch || this.#batch.revision === game.dataset.revision;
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
    if (this.#batch) this.#keep();
    else this.#deliver();
  }

  /** Sends what an earlier page left unsent, if it left anything. */
  resume() {
    const record = this.isIdle && unsent.recall();
    if (!record) return false;
    this.#waiting = record.waiting;
    this.#deliver(record.batch);
    return true;
  }

  /** Fetches the table afresh, in case the game was played elsewhere. */
  refresh() {
    if (!this.resume() && this.isIdle && isStored()) this.#deliver();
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
      ...(account && { account }),
      game: game.dataset.id,
      batch: crypto.getRandomValues(new Uint32Array(3)).join("-"),
      revision: game.dataset.revision,
      elapsed: this.#page.elapsed(),
      input: this.#waiting.splice(0, MOST_INPUTS),
    };
  }

  #keep() {
    if (this.isCutOff) this.#skipBlindTurns();
    const record = { url: game.dataset.url, batch: this.#batch, waiting: this.#waiting };
    if (this.isBusy) this.isKept = unsent.keep(record);
  }

  /** A second turn of the stock would bury the first turn's card before anyone had seen it. */
  #skipBlindTurns() {
    let turns = 0;
    const stays = (input) => input !== `click ${stock}` || turns++ === 0;
    this.#batch.input = this.#batch.input.filter(stays);
    this.#waiting = this.#waiting.filter(stays);
    this.hasSkippedTurns ||= turns > 1;
  }

  async #deliver(resumed) {
    do {
      const batch = (this.#batch = resumed ?? this.#nextBatch());
      resumed = null;
      this.#keep();
      this.isHalted = !(await postUntilAnswered(batch, () => this.#cutOff()));
      // The page has promised to keep these, so they get another chance, as after a login.
      if (!(this.isHalted && this.isCutOff)) unsent.forget(batch);
      this.#batch = null;
      this.isCutOff = this.hasSkippedTurns = false;
      // Inputs made on a table that was out of date would mean something else on this one.
      if (this.isHalted || "stale" in game.dataset) this.#waiting = [];
      if (this.isHalted) this.#page.onTrouble();
      else this.#page.onReply();
    } while (this.#waiting.length);
    for (const resolve of this.#whenDrained.splice(0)) resolve();
  }

  #cutOff() {
    this.isCutOff = true;
    this.#keep();
    this.#page.onTrouble();
  }
}

const isStored = () => game.dataset.revision !== "0";
