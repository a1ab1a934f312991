// Writes a prediction into the attributes from which the stylesheets place and mark the cards.

import { board, idOf, isFaceUp, slots, stock } from "./dom.js";

// As in games/table/buttons.py and board.py, which explain them.
const DEEPEST_SEEN = 3;
const RESERVED_STEPS = 6;

export function paint(view) {
  const selected = view.selected ? view.handful(view.selected) : [];
  const targets = view.selected ? view.targetsOf(view.selected) : new Map();
  const longest = {};

  for (const [pile, cards] of view.piles) {
    const target = targets.get(pile);
    const isLegal = Boolean(target && (target.isPair || target.landing === pile));
    const slot = slots.get(pile);
    const { spread } = slot.dataset;
    const last = Math.max(cards.length - 1, 0);
    if (spread) longest[spread] = Math.max(longest[spread] ?? RESERVED_STEPS, last);
    update(slot, "data-last", String(last));
    slot.toggleAttribute("data-empty", !cards.length);
    slot.toggleAttribute("data-legal", isLegal && !cards.length);

    cards.forEach((card, depth) => {
      const deals = pile === stock && !isFaceUp(card);
      update(card, "value", deals ? `click ${pile}` : `click ${pile} ${idOf(card)}`);
      update(card, "data-pile", pile);
      update(card, "data-depth", String(depth));
      update(card, "data-above", String(Math.min(last - depth, spread ? last : DEEPEST_SEEN)));
      update(card, "data-down", slot.getAttribute("data-down"));
      card.toggleAttribute("data-selected", selected.includes(card));
      card.toggleAttribute("data-moved", view.moved.includes(card));
      card.toggleAttribute("data-legal", isLegal && depth === last);
      card.toggleAttribute("data-movable", view.canLift(card) && !("targets" in card.dataset));
    });
  }
  if (!view.isComplete) forgetAdvice();
  for (const row of ["upper", "lower"]) update(board, `data-${row}`, longest[row]?.toString() ?? null);
}

// Advice belongs to one position, and must not linger over the next even for a moment.
function forgetAdvice() {
  delete board.dataset.hint;
  delete board.dataset.hintReason;
  for (const id of ["advice", "arrows"]) document.getElementById(id)?.remove();
  for (const marked of board.querySelectorAll("[data-hinted], [data-hint-target]")) {
    delete marked.dataset.hinted;
    delete marked.dataset.hintTarget;
  }
}

// Setting an attribute makes the browser restyle, even to the value that it had.
function update(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
