// Speaks to screen readers, in sentences that the server wrote.

import { board, cards, cardsIn, isFaceUp, slots } from "./dom.js";
import { cardName, words } from "./wording.js";

const KEPT_ANNOUNCEMENTS = 5;
const announcer = document.getElementById("announcer");

const wholeLabel = (button) => words("label", { label: button.getAttribute("aria-label") });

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
  const title = words(`title ${pile}`);
  if (!all.length) {
    // The label also says what a gap takes, or how many redeals are left, but waits for the reply.
    if (board.ariaBusy === "true") return answer(words("empty-pile", { pile: title }));
    return answer(wholeLabel(slots.get(pile)));
  }
  const names = all.filter(isFaceUp).map(cardName).reverse();
  const count = all.length - names.length;
  if (count) names.push(words("face-down", { count }));
  answer(words("pile", { pile: title, cards: names.join(", ") }));
}

export function listMoves(view) {
  const moves = [];
  const paired = new Set();
  for (const card of [...view.piles.values()].flat()) {
    const targets = view.targetsOf(card);
    const spareCells = [...targets.keys()].filter((pile) => pile.startsWith("c")).slice(1);
    for (const [pile, { landing, isPair }] of targets) {
      const [other] = view.piles.get(pile).slice(-1);
      if (isPair && !paired.has(other)) {
        moves.push(words("pair", { card: cardName(card), other: cardName(other) }));
      } else if (!isPair && landing === pile && !spareCells.includes(pile)) {
        moves.push(words("transfer", { card: cardName(card), pile: words(`name ${pile}`) }));
      }
    }
    paired.add(card);
  }
  const deal = document.getElementById("stock-action")?.textContent;
  if (deal) moves.push(deal);
  const count = moves.length;
  answer(count ? words("moves", { count, moves: moves.join("; ") }) : words("no-moves"));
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
  if (!word && !code && !suit) return answer(words("not-a-card"));

  const rank = word ? RANK_CODES[RANK_WORDS.indexOf(word)] : code?.replace("10", "t").toUpperCase();
  const wanted = new RegExp(`${rank ?? "."}${SUIT_CODES[suit] ?? suit?.toUpperCase() ?? "."}`);
  const found = cards.filter((card) => wanted.test(card.dataset.card ?? ""));
  answer(found.length ? found.map(wholeLabel).join(" ") : words("not-found"));
  return found[0];
}
