// What the table will look like once the server has taken the pending inputs.
// A card moves early only to a target that the server listed, between piles unchanged since.

import { cardWithId, isFaceUp, slots, stock } from "./dom.js";

export class Prediction {
  #confirmed;
  #changed = new Set();
  #isGuessing = false; // after an input whose result only the server knows
  #isCutOff;
  unjudged = []; // dropped where the server has yet to say that they may go

  constructor(confirmed, inputs, isCutOff) {
    this.#confirmed = confirmed;
    this.#isCutOff = isCutOff;
    this.piles = new Map(confirmed.piles);
    this.selected = confirmed.selected;
    this.moved = confirmed.moved;
    if (!confirmed.isWon) for (const input of inputs) this.#apply(...input.split(" "));
  }

  pileOf(card) {
    for (const [pile, cards] of this.piles) if (cards.includes(card)) return pile;
  }

  /** The card and all that lies on it, unless a merci draws it out from under them. */
  handful(card) {
    if ("merci" in card.dataset) return [card];
    const cards = this.piles.get(this.pileOf(card));
    return cards.slice(cards.indexOf(card));
  }

  /** Whether the server's list for this card is out of date. */
  isStale(card) {
    return this.#isGuessing || this.#changed.has(this.pileOf(card));
  }

  canLift(card) {
    if (!card || !isFaceUp(card)) return false;
    const isNewTop = this.#changed.has(this.pileOf(card)) && this.handful(card).length === 1;
    return isNewTop || this.#confirmed.targets.has(card);
  }

  /** The listed targets that still hold, by pile. */
  targetsOf(card) {
    const listed = (!this.isStale(card) && this.#confirmed.targets.get(card)) || [];
    const holds = ([pile, { landing, isPair }]) =>
      !this.#changed.has(pile) && (isPair || !this.#changed.has(landing));
    return new Map([...listed].filter(holds));
  }

  /** Whether this is still the position that the server last described. */
  get isComplete() {
    return !this.#isGuessing && !this.#changed.size;
  }

  /** Shows a card as picked up from the moment that it is pressed. */
  press(card) {
    const completesMove = this.selected && this.targetsOf(this.selected).has(this.pileOf(card));
    if (this.canLift(card) && !completesMove) this.selected = card;
  }

  #apply(verb, first, second) {
    if (verb === "click") this.#click(first, second && cardWithId(second));
    else if (verb === "tap") this.#click(first, cardWithId(second), true);
    else if (verb === "double") this.#secondClick(cardWithId(second));
    else if (verb === "home") this.#sendHome(cardWithId(first));
    else if (verb === "move") this.#drop(cardWithId(first), second);
    else if (["release", "hint", "check", "solution"].includes(verb)) this.selected = null;
    else this.#giveUp();
  }

  #click(pile, clicked, isTap = false) {
    if (pile === stock && !clicked) return this.#giveUp();
    const top = this.piles.get(pile).at(-1);
    const card = clicked && this.pileOf(clicked) !== pile ? null : (clicked ?? top);
    const held = this.selected;
    if (!held) return top ? this.#startWith(card, isTap) : this.#fill(pile);
    if (this.pileOf(held) === pile) {
      if ("merci" in held.dataset && card === top) return this.#carry(held, pile) || this.#giveUp();
      this.selected = null;
      if (card !== held) this.#startWith(card, isTap);
    } else if (!this.#carry(held, pile)) {
      if (this.isComplete) this.#startWith(card, isTap);
      else this.#giveUp();
    }
  }

  #fill(pile) {
    const fitting = [...this.#confirmed.targets.keys()].filter((card) => this.targetsOf(card).has(pile));
    if (fitting.length === 1 && "gap" in slots.get(pile).dataset) this.#carry(fitting[0], pile);
    else if (!this.isComplete) this.#giveUp();
  }

  #startWith(card, isTap) {
    const target = card?.dataset.tap ?? (isTap && card?.dataset.touch);
    if (!this.canLift(card)) {
      if (!this.isComplete) this.#giveUp(); // an earlier move may have freed it
    } else if (!target) {
      this.selected = card;
    } else if (!this.#carry(card, target) && !this.isComplete) {
      this.#giveUp();
    }
  }

  #secondClick(card) {
    if (this.selected === card) {
      this.#sendHome(card);
      // With no way home it makes its most obvious move, which only the server knows.
      if (this.selected && this.targetsOf(card).size) this.#giveUp();
      this.selected = null;
    } else if (!this.moved.includes(card) && this.canLift(card)) {
      this.#click(this.pileOf(card), card);
    }
  }

  #sendHome(card) {
    const home = [...this.targetsOf(card).keys()].find((pile) => pile.startsWith("f"));
    if (home) this.#carry(card, home);
    else if (!this.isComplete) this.#giveUp();
  }

  #drop(card, pile) {
    if (this.#carry(card, pile) || this.isComplete) return;
    // It may be legal, so it waits where it was dropped rather than sliding back and forth. With no
    // answer in sight it stays where it was, or it would be taken for a move that has been made.
    this.unjudged.push(...this.handful(card));
    if (!this.#isCutOff) this.#place(this.handful(card), pile);
    this.#giveUp();
  }

  #carry(card, pile) {
    const target = this.targetsOf(card).get(pile);
    if (!target) return false;
    const partner = target.isPair ? this.piles.get(pile).slice(-1) : [];
    this.#place([...this.handful(card), ...partner], target.landing);
    return true;
  }

  #place(cards, landing) {
    for (const card of cards) {
      const pile = this.pileOf(card);
      this.piles.set(pile, this.piles.get(pile).filter((other) => other !== card));
      this.#changed.add(pile);
    }
    this.piles.set(landing, [...this.piles.get(landing), ...cards]);
    this.#changed.add(landing);
    this.selected = null;
    this.moved = cards;
  }

  #giveUp() {
    this.#isGuessing = true;
    this.selected = null;
  }
}
