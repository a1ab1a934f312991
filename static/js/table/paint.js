// Writes a prediction into the attributes from which the stylesheets place and mark the cards.

import { board, idOf, isFaceUp, slots, stock } from "./dom.js";

export function paint(view) {
  const selected = view.selected ? view.handful(view.selected) : [];
  const targets = view.selected ? view.targetsOf(view.selected) : new Map();
  const sizes = [];

  for (const [pile, cards] of view.piles) {
    const target = targets.get(pile);
    const isLegal = Boolean(target && (target.isPair || target.landing === pile));
    slots.get(pile).toggleAttribute("data-empty", !cards.length);
    slots.get(pile).toggleAttribute("data-legal", isLegal && !cards.length);

    cards.forEach((card, depth) => {
      const deals = pile === stock && !isFaceUp(card);
      update(card, "value", deals ? `click ${pile}` : `click ${pile} ${idOf(card)}`);
      update(card, "data-pile", pile);
      update(card, "data-depth", String(depth));
      card.toggleAttribute("data-selected", selected.includes(card));
      card.toggleAttribute("data-moved", view.moved.includes(card));
      card.toggleAttribute("data-legal", isLegal && depth === cards.length - 1);
      card.toggleAttribute("data-movable", view.canLift(card) && !("targets" in card.dataset));
    });

    const faceDown = cards.filter((card) => !isFaceUp(card)).length;
    sizes.push(`${pile}:${cards.length}`, ...(faceDown ? [`${pile}-down:${faceDown}`] : []));
  }
  update(board, "data-sizes", sizes.join(" "));
}

// Setting an attribute makes the browser restyle, even to the value that it had.
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
