// Delivers inputs in order and exactly once. One request is in flight at a time; a failed one is
// sent again, from this page or a later one, and the server knows a batch that it has already
// applied by its id. Inputs that find the game changed are sent once more, all together and with
// the line that they were made on, for games/table/merging.py to compare.

import { account, csrfToken } from "../session.js";
import { allUnsent, forget, keep } from "../unsent.js";
import { Result, postUntilAnswered } from "./delivery.js";
import { game, stock } from "./dom.js";

const MOST_INPUTS = 100;

const { dealUrl, title } = document.getElementById("outbox").dataset;

export class Outbox {
  #page;
  #waiting = [];
  #batch = null;
  #madeOn = null; // the table that the batch's first input was made on
  #whenDrained = [];
  isKept = true;
  isCutOff = false;
  isHalted = false;
  hasSkippedTurns = false;
  /** The record of inputs that were refused, or that differ from the saved game. */
  undecided = null;

  /** `page` has its clock, onReply() and onTrouble(). */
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
    const record = this.isIdle && this.#leftBehind();
    if (record) this.#deliver(record);
    return Boolean(record);
  }

  /** Fetches the table afresh, in case the game was played elsewhere. */
  refresh() {
    if (!this.resume() && this.isIdle && isStored()) this.#deliver();
  }

  /** The player's say on the undecided inputs: "mine", "both", or "saved" to discard them. */
  async decide(choice) {
    const record = this.undecided;
    if (this.#batch) await new Promise((resolve) => this.#whenDrained.push(resolve));
    if (record !== this.undecided) return;
    this.undecided = null;
    if (choice === "saved") {
      forget(record.batch);
      this.resume();
    } else {
      this.#deliver({ ...record, batch: { ...record.batch, choice, over: game.dataset.revision } });
    }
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

  get #record() {
    return { ...this.#madeOn, batch: this.#batch, waiting: this.#waiting };
  }

  /** False for the first moves in a deal that has since been begun again as another game. */
  get #isOnThisClock() {
    return this.#batch.game === game.dataset.id || !isStored();
  }

  /** A game that was never stored has another id each time, and is known by its deal's address. */
  #leftBehind() {
    const isHere = ({ url, batch }) => batch.game === game.dataset.id || [game.dataset.url, dealUrl].includes(url);
    const isOurs = ({ batch }) => !batch.account || batch.account === account;
    return !this.undecided && allUnsent().filter(isHere).find(isOurs);
  }

  #nextBatch() {
    return {
      ...(account && { account }),
      game: game.dataset.id,
      batch: newId(),
      revision: game.dataset.revision,
      elapsed: this.#page.clock.elapsed(),
      input: this.#waiting.splice(0, MOST_INPUTS),
    };
  }

  #keep() {
    if (this.isCutOff && !this.#batch.seen) this.#skipBlindTurns();
    if (this.#isOnThisClock) this.#batch.elapsed = Math.max(this.#batch.elapsed, this.#page.clock.elapsed());
    if (this.isBusy) this.isKept = keep(this.#record);
  }

  /** A second turn of the stock would bury the first turn's card before anyone had seen it. */
  #skipBlindTurns() {
    let turns = 0;
    const stays = (input) => input !== `click ${stock}` || turns++ === 0;
    this.#batch.input = this.#batch.input.filter(stays);
    this.#waiting = this.#waiting.filter(stays);
    this.hasSkippedTurns ||= turns > 1;
  }

  async #deliver(record) {
    do {
      if (record) this.#waiting = [...record.waiting];
      this.#batch = record?.batch ?? this.#nextBatch();
      const { url } = this.#batch.game === game.dataset.id ? game.dataset : record;
      this.#madeOn = { url, title, seen: record?.seen ?? (this.fitsTable ? game.dataset.seen : "") };
      if (record && this.#isOnThisClock) this.#page.clock.resume(this.#batch);
      this.#keep();
      this.#settle(await this.#post());
      record = !this.isBusy && !this.isHalted && this.#leftBehind();
    } while (record || this.isBusy);
    for (const resolve of this.#whenDrained.splice(0)) resolve();
  }

  async #post() {
    const { url, seen } = this.#madeOn;
    // Until the server has heard every input, the player goes on seeing the table that they expect.
    const hasMoreToSay = () => Boolean(seen) && (this.#batch.seen ? this.#waiting : this.pending).length > 0;
    for (;;) {
      const result = await postUntilAnswered(url, this.#batch, () => this.#cutOff(), hasMoreToSay);
      if (result !== Result.UNHEARD) return result;
      const earlier = this.#batch;
      this.#batch = { ...earlier, batch: newId(), seen, input: this.pending };
      this.#waiting = [];
      this.#keep();
      forget(earlier);
    }
  }

  #settle(result) {
    this.isHalted = result === Result.REFUSED;
    if (!this.isHalted) completeSeen(this.#madeOn.seen);
    const differs = !this.isHalted && game.dataset.differs;
    if (this.isBusy && (this.isHalted || differs)) {
      this.undecided = { ...this.#record, differs };
    } else {
      forget(this.#batch);
    }
    if (this.isHalted || "stale" in game.dataset) this.#waiting = [];
    this.#batch = null;
    this.isCutOff = this.hasSkippedTurns = false;
    if (this.isHalted) this.#page.onTrouble();
    else this.#page.onReply();
  }

  #cutOff() {
    this.isCutOff = true;
    this.#keep();
    this.#page.onTrouble();
  }
}

/** A reply leaves out the first steps of its line, where they are those that the batch was made on. */
function completeSeen(earlier) {
  const [head, ...steps] = game.dataset.seen.split(",");
  const known = earlier.split(",").slice(1, 1 + Number(game.dataset.known ?? 0));
  game.dataset.seen = [head, ...known, ...steps].join(",");
}

const isStored = () => game.dataset.revision !== "0";
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
