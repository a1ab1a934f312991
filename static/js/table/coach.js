// Fetches the rest of the coach's answer. This goes beside the outbox, so that no click waits for
// it, and its reply is thrown away if the player has done anything since.

import { game } from "./dom.js";
import { requestTable } from "./morph.js";

const FIRST_PAUSE_MS = 20;
const LONGER_BY_MS = 40;
const LONGEST_PAUSE_MS = 1000;

const source = document.getElementById("coach");

export class Coach {
  #outbox;
  #onReply;
  #timer;
  #pause = FIRST_PAUSE_MS;
  #wantsSolution = false;

  constructor(outbox, onReply) {
    this.#outbox = outbox;
    this.#onReply = onReply;
    game.addEventListener("htmx:beforeSwap", ({ detail }) => {
      if (detail.requestConfig.elt !== source) return;
      const isCurrent = detail.serverResponse.includes(`data-revision="${game.dataset.revision}"`);
      detail.shouldSwap &&= isCurrent && outbox.isIdle;
    });
    game.addEventListener("htmx:afterSwap", ({ detail }) => {
      if (detail.requestConfig.elt === source) this.#onReply();
    });
  }

  note(input) {
    this.#wantsSolution = input === "solution";
    this.#pause = FIRST_PAUSE_MS;
  }

  /** Call after each morph. */
  follow() {
    clearTimeout(this.#timer);
    if (game.dataset.thinking) this.#timer = setTimeout(() => this.#ask(), game.dataset.pace ?? this.#pause);
    else if (this.#wantsSolution) document.getElementById("watch")?.click();
  }

  async #ask() {
    if (!this.#outbox.isIdle) return; // its reply will call follow()
    this.#pause = Math.min(this.#pause + LONGER_BY_MS, LONGEST_PAUSE_MS);
    await requestTable("POST", game.dataset.thinking, source);
    if (game.dataset.thinking) this.follow();
  }
}
