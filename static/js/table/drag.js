// Cards in the hand. They are placed by inline styles, which the morph of a reply leaves alone.

import { board, cardsIn, pileOf, slots, stock } from "./dom.js";

export class Drag {
  #cards;
  #origins;
  #beneath;
  #distance = 0;
  #farthest = 0;

  constructor(cards) {
    this.#cards = cards;
    this.#origins = cards.map((card) => new DOMMatrix(getComputedStyle(card).transform));
    for (const card of cards) card.classList.add("dragged");
    this.#beneath = cardsIn(cards[0].dataset.pile).at(-cards.length - 1);
    this.#beneath?.classList.add("bared");
    // A card carried past the bottom edge must not bring a scroll bar with it.
    if (board.scrollHeight <= board.clientHeight) board.style.overflow = "clip";
  }

  get hasTravelled() {
    return this.#farthest > this.#slack;
  }

  get #slack() {
    return this.#cards[0].offsetWidth / 3;
  }

  moveBy(dx, dy) {
    this.#distance = Math.hypot(dx, dy);
    this.#farthest = Math.max(this.#farthest, this.#distance);
    this.#cards.forEach((card, n) => {
      const { e: x, f: y } = this.#origins[n];
      card.style.transform = `translate(${x + dx}px, ${y + dy}px)`;
    });
  }

  /** The legal pile that the card overlaps most; failing that any pile, for the server to explain. */
  pileBeneath(view, { clientX, clientY }) {
    if (this.#distance <= this.#slack) return null; // it was put back
    const [card] = this.#cards;
    const box = card.getBoundingClientRect();
    // A stock's face-up card lies beside its pile's button, and is a target too.
    const aside = stock ? cardsIn(stock).slice(-1).filter((top) => top !== card) : [];
    const overlapped = [...slots.values(), ...aside]
      .map((button) => ({ pile: pileOf(button), area: overlap(box, button.getBoundingClientRect()) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
    const pointedAt = document.elementsFromPoint(clientX, clientY).find((e) => e.matches(".slot"));
    if (pointedAt) overlapped.push(pointedAt.dataset.slot);

    const legal = view.targetsOf(card);
    const pile = overlapped.find((other) => legal.has(other)) ?? overlapped[0];
    // Only at the very end of its own column is a buried card drawn out, and not put back.
    const end = cardsIn(view.pileOf(card)).at(-1);
    const isAtEnd = "merci" in card.dataset && overlap(box, end.getBoundingClientRect()) > 0.7 * box.width * box.height;
    if (isAtEnd) return view.pileOf(card);
    return pile === view.pileOf(card) ? null : pile;
  }

  end() {
    for (const card of this.#cards) {
      card.classList.remove("dragged");
      card.style.transform = "";
    }
    this.#beneath?.classList.remove("bared");
    board.style.overflow = "";
  }
}

function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
