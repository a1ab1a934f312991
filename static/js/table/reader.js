// Speaks to screen readers, in sentences that the server wrote.

import { board, cards, cardsIn, isFaceUp, slots } from "./dom.js";
import { cardsMeant } from "./search.js";
import { cardName, listed, name, words } from "./wording.js";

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
function answer(text, spoken = text) {
  announce(spoken);
  const shown = Object.assign(document.createElement("strong"), { textContent: text });
  document.getElementById("notice").replaceChildren(shown);
}

export function readPile(pile) {
  const all = cardsIn(pile);
  const title = name(`pile ${pile}`);
  if (!all.length) {
    // The label also says what a gap takes, or how many redeals are left, but waits for the reply.
    if (board.ariaBusy === "true") return answer(words("empty-pile", { pile: title }));
    return answer(wholeLabel(slots.get(pile)));
  }
  const names = all.filter(isFaceUp).map(cardName).reverse();
  const count = all.length - names.length;
  if (count) names.push(words("face-down", { count }));
  answer(words("pile", { pile: title, cards: listed(names, "comma") }));
}

export function listMoves(view) {
  const moves = [];
  const paired = new Set();
  for (const card of [...view.piles.values()].flat()) {
    if ("merci" in card.dataset) continue; // too many to read out
    const targets = view.targetsOf(card);
    const spareCells = [...targets.keys()].filter((pile) => pile.startsWith("c")).slice(1);
    for (const [pile, { landing, isPair }] of targets) {
      const [other] = view.piles.get(pile).slice(-1);
      if (isPair && !paired.has(other)) {
        moves.push(words("pair", { card: cardName(card), other: cardName(other) }));
      } else if (!isPair && landing === pile && !spareCells.includes(pile)) {
        moves.push(words("transfer", { card: cardName(card), pile: name(`pile ${pile}`) }));
      }
    }
    paired.add(card);
  }
  const deal = document.getElementById("stock-action")?.textContent;
  if (deal) moves.push(deal);
  const merci = document.getElementById("merci")?.textContent;
  if (merci) moves.push(merci);
  const count = moves.length;
  answer(count ? words("moves", { count, moves: listed(moves, "semicolon") }) : words("no-moves"));
}

const inTurn = (buttons) => buttons.map(wholeLabel).join(" ").replaceAll("。 ", "。");

/** Goes to the first matching face-up card, which a screen reader then reads, and says the rest. */
export function findCard(query) {
  const wanted = cardsMeant(query);
  if (!wanted) return answer(words("not-a-card"));
  const found = cards.filter((card) => wanted.test(card.dataset.card ?? ""));
  if (!found.length) return answer(words("not-found"));
  found[0].focus();
  answer(inTurn(found), inTurn(found.filter((card) => card !== document.activeElement)));
}
