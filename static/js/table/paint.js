// Writes a prediction into the attributes from which the stylesheets place and mark the cards.

import { board, idOf, isFaceUp, slots, stock } from "./dom.js";

// As in games/table/buttons.py and divides.py, which explain them.
const DEEPEST_SEEN = 3;
const RESERVED_STEPS = 5;
const FACE_DOWN_IN_A_STEP = 4;

export function paint(view) {
  const selected = view.selected ? view.handful(view.selected) : [];
  const targets = view.selected ? view.targetsOf(view.selected) : new Map();

  for (const [pile, cards] of view.piles) {
    const target = targets.get(pile);
    const isLegal = Boolean(target && (target.isPair || target.landing === pile));
    const slot = slots.get(pile);
    const { spread } = slot.dataset;
    const last = Math.max(cards.length - 1, 0);
    update(slot, "data-last", String(last));
    slot.toggleAttribute("data-empty", !cards.length);
    slot.toggleAttribute("data-legal", isLegal && !cards.length);

    cards.forEach((card, depth) => {
      const deals = pile === stock && !(isFaceUp(card) && depth === last && "plays" in slot.dataset);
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
  paintDivides(view);
}

function paintDivides(view) {
  const divides = new Map();
  for (const [pile, cards] of view.piles) {
    const { spread, pair = "", down = 0 } = slots.get(pile).dataset;
    if (spread !== "upper" && spread !== "lower") continue;
    if (!divides.has(pair)) divides.set(pair, { upper: 0, lower: 0, buttons: [] });
    const divide = divides.get(pair);
    const steps = Math.max(cards.length - 1 - down, 0) + Math.ceil(down / FACE_DOWN_IN_A_STEP);
    divide[spread] = Math.max(divide[spread], steps);
    if (pair) divide.buttons.push(slots.get(pile), ...cards);
  }
  let fullest;
  for (const divide of divides.values()) {
    if (Math.max(divide.upper, divide.lower) <= RESERVED_STEPS) divide.upper = divide.lower = RESERVED_STEPS;
    if (!fullest || divide.upper + divide.lower > fullest.upper + fullest.lower) fullest = divide;
  }
  fullest?.buttons.push(board);
  for (const { upper, lower, buttons } of divides.values()) {
    for (const button of buttons) {
      update(button, "data-upper", String(upper));
      update(button, "data-lower", String(lower));
    }
  }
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
