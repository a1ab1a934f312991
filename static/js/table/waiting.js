// Marks the cards, piles and controls that have been asked for something and have had no answer.

import { cardWithId, game, slots } from "./dom.js";

/** While the line is up, only a drop that may yet be refused is marked: the rest is over in a blink. */
export function paintWaiting(inputs, isCutOff, view) {
  const waiting = new Set(view.unjudged);
  if (isCutOff) for (const input of inputs) for (const button of named(input, view)) waiting.add(button);
  for (const button of game.querySelectorAll("[data-waiting]")) {
    if (!waiting.has(button)) delete button.dataset.waiting;
  }
  for (const button of waiting) button.toggleAttribute("data-waiting", true);
}

/** The buttons that an input names. For a pile that is its top card, where it has one. */
function named(input, view) {
  const [verb, ...words] = input.split(" ");
  if (verb === "rewind" || !words.length) return game.querySelectorAll(`button[value="${input}"]`);
  const isClickOnCard = verb !== "move" && words.length === 2;
  return words.slice(Number(isClickOnCard)).map((word) => {
    return slots.has(word) ? (view.piles.get(word).at(-1) ?? slots.get(word)) : cardWithId(word);
  });
}
