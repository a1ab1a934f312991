// The table as the server drew it. A morph keeps these elements, so they are looked up once.

export const game = document.getElementById("game");
export const board = document.getElementById("board");
export const cards = [...board.querySelectorAll(".card")];
export const slots = new Map([...board.querySelectorAll(".slot")].map((s) => [s.dataset.slot, s]));
export const stock = board.querySelector("[data-deals]")?.dataset.slot;

export const idOf = (card) => card.id.replace("card-", "");
export const cardWithId = (id) => cards[Number(id)];
export const pileOf = (button) => button.dataset.pile ?? button.dataset.slot;
export const isFaceUp = (card) => "card" in card.dataset;
export const narration = () => document.getElementById("narration").textContent;
export const isOn = (setting) => document.documentElement.matches(`[data-on~="${setting}"]`);

/** Bottom card first. */
export function cardsIn(pile) {
  return cards
    .filter((card) => card.dataset.pile === pile)
    .sort((a, b) => a.dataset.depth - b.dataset.depth);
}

/** Must be called straight after a morph, before a prediction is painted over it. */
export function readTable() {
  const piles = new Map([...slots.keys()].map((pile) => [pile, cardsIn(pile)]));
  const movable = cards.filter((card) => "targets" in card.dataset);
  return {
    piles,
    targets: new Map(movable.map((card) => [card, readTargets(card)])),
    selected: [...piles.values()].flat().find((card) => "selected" in card.dataset) ?? null,
    moved: cards.filter((card) => "moved" in card.dataset),
    isWon: board.dataset.status === "won",
  };
}

/** By the pile aimed at. "t3" lands there, "f1:f4" lands on f4, and "t9+f1" takes t9's card too. */
function readTargets(card) {
  const targets = new Map();
  for (const text of card.dataset.targets.split(" ").filter(Boolean)) {
    const [pile, landing = pile] = text.split(/[:+]/);
    targets.set(pile, { landing, isPair: text.includes("+") });
  }
  return targets;
}
