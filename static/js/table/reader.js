// Speaks to screen readers, in the words of the labels that the server wrote.

import { cards, cardsIn, isFaceUp, slots, stock } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 5;
const announcer = document.getElementById("announcer");

const label = (button) => button.getAttribute("aria-label");
const nameOf = (button) => label(button).split(",")[0];

/** Appended, not replaced, so that a quick second message does not cut off the first. */
export function announce(text) {
  if (!text) return;
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstElementChild.remove();
}

/** An answer to a command is shown as well as spoken. */
function answer(text) {
  announce(text);
  const shown = Object.assign(document.createElement("strong"), { textContent: text });
  document.getElementById("notice").replaceChildren(shown);
}

export function readPile(pile) {
  const all = cardsIn(pile);
  const names = all.filter(isFaceUp).map(nameOf).reverse();
  if (all.length > names.length) names.push(`${all.length - names.length} face down`);
  const name = nameOf(slots.get(pile));
  answer(all.length ? `${name}, from the top: ${names.join(", ")}.` : `${name} is empty.`);
}

export function listMoves(view) {
  const moves = [];
  const paired = new Set();
  for (const card of [...view.piles.values()].flat()) {
    for (const [pile, { landing, isPair }] of view.targetsOf(card)) {
      const [other] = view.piles.get(pile).slice(-1);
      const place = nameOf(slots.get(pile)).toLowerCase();
      if (isPair && !paired.has(other)) moves.push(`${nameOf(card)} with the ${nameOf(other)}`);
      else if (!isPair && landing === pile) moves.push(`${nameOf(card)} to ${place}`);
    }
    paired.add(card);
  }
  const dealer = slots.get(stock);
  if (dealer?.dataset.mark === "again") moves.push(label(dealer).split(", ").at(-1));
  const count = `${moves.length} legal move${moves.length === 1 ? "" : "s"}`;
  answer(moves.length ? `${count}: ${moves.join("; ")}.` : "No legal moves.");
}

const RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const RANK_CODES = "A23456789TJQK";
const SUIT_CODES = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
const CARD_QUERY = new RegExp(
  `^(?:the)?(?:(${RANK_WORDS.join("|")})|(10|[atjqk2-9]))?(?:of)?` +
    "(?:([cdhs♣♦♥♠])(?:lubs?|iamonds?|earts?|pades?)?)?$",
);

/** Says where the matching face-up cards are, and returns the first. */
export function findCard(query) {
  const text = query.toLowerCase().replace(/[\s.\ufe0f]/g, "");
  const plural = RANK_WORDS.find((word) => [`${word}s`, `${word}es`].includes(text));
  const [, word, code, suit] = (plural ?? text).match(CARD_QUERY) ?? [];
  if (!word && !code && !suit) return answer("Name a card, such as 7 of hearts.");

  const rank = word ? RANK_CODES[RANK_WORDS.indexOf(word)] : code?.replace("10", "t").toUpperCase();
  const wanted = new RegExp(`${rank ?? "."}${SUIT_CODES[suit] ?? suit?.toUpperCase() ?? "."}`);
  const found = cards.filter((card) => wanted.test(card.dataset.card ?? ""));
  answer(found.length ? `${found.map(label).join(". ")}.` : "No such card is face up.");
  return found[0];
}
