// CSS slides the cards. This keeps them above the others on the way, and stages the win.

import { board, cards, cardsIn, stock } from "./dom.js";

const FINISH_MS = 1500;
const IN_FLIGHT_Z = 600;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const placeOf = (card) => ({ pile: card.dataset.pile, depth: Number(card.dataset.depth) });
const places = new Map(cards.map((card) => [card, placeOf(card)]));
const flights = new Map();
let allLandedAt = 0;
let celebration = [];

/** Returns the cards that have changed piles. */
export function animateChanges() {
  const moved = cards.filter((card) => card.dataset.pile !== places.get(card).pile);
  if (moved.length && !reducedMotion.matches) {
    for (const animation of celebration.splice(0)) animation.cancel();
    (isRedeal(moved) ? gatherAndDeal : fly)(moved);
  }
  for (const card of cards) places.set(card, placeOf(card));
  return moved;
}

const slideMs = () => parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--slide"));

function isRedeal(moved) {
  const piles = new Set(moved.map((card) => card.dataset.pile).filter((pile) => !pile.startsWith("f")));
  return piles.size > 2 && board.querySelector("[data-gathers]") !== null;
}

/** The cards come together in the middle of the table, and leave it one by one. */
function gatherAndDeal(moved) {
  const [x, y] = [board.clientWidth - moved[0].offsetWidth, board.clientHeight - moved[0].offsetHeight];
  const middle = `translate(${x / 2}px, ${y / 2}px)`;
  const [origins, duration] = [moved.map((card) => getComputedStyle(card).transform), slideMs() * 6];
  moved.forEach((card, order) => {
    const leaves = 0.35 + (0.45 * order) / moved.length;
    for (const slide of card.getAnimations()) slide.finish();
    const stops = [[0, origins[order]], [0.25, middle], [leaves, middle], [leaves + 0.2, getComputedStyle(card).transform]];
    card.animate(stops.map(([offset, transform]) => ({ offset, transform, easing: "ease-out" })), duration);
  });
}

function fly(moved) {
  const journeys = new Set(moved.map((card) => `${places.get(card).pile} ${card.dataset.pile}`));
  const slide = slideMs();
  const spread = board.dataset.status === "won" ? FINISH_MS : slide;
  // A run travels as one; cards that go different ways leave one by one.
  const gap = journeys.size > 1 ? Math.min(50, spread / moved.length) : 0;
  moved.sort((a, b) => a.dataset.depth - b.dataset.depth);

  moved.forEach((card, order) => {
    const from = places.get(card);
    const delay = order * gap;
    const holdLayer = (z, timing) => card.animate({ zIndex: [z, z] }, timing);
    card.style.setProperty("--delay", `${delay}ms`);
    card.classList.toggle("leaving-stock", from.pile === stock);
    // The card that it will cover keeps its picture until then.
    const host = cardsIn(card.dataset.pile)[card.dataset.depth - 1];
    host?.classList.add("bared");
    if (delay) holdLayer(IN_FLIGHT_Z / 2 + from.depth, delay);
    const flight = holdLayer(IN_FLIGHT_Z + Number(card.dataset.depth), { delay, duration: slide });

    // Not a timer, which on a slow device runs out while the card is still on its way.
    flights.set(card, flight);
    flight.onfinish = () => {
      host?.classList.remove("bared");
      if (flights.get(card) === flight) land(card);
    };
  });
  allLandedAt = performance.now() + moved.length * gap + slide;
}

function land(card) {
  card.style.removeProperty("--delay");
  card.classList.remove("leaving-stock");
}

/** The largest part of the felt above the result or beside it. */
function clearOf(panel) {
  const [above, beside] = [[board.clientWidth, panel.offsetTop], [panel.offsetLeft, board.clientHeight]];
  const [width, height] = Math.min(...above) > Math.min(...beside) ? above : beside;
  return { width, height };
}

/** The wheel that fills a stage at the top left of the felt. */
function wheelOn(stage, cardHeight, cardsAcross = 4.5) {
  const size = Math.min(cardHeight, Math.min(stage.width, stage.height) / cardsAcross);
  const rim = size * 0.6 + 4; // a card reaches this far as it turns
  const [x, y] = [stage.width / 2 - rim, stage.height / 2 - rim];
  return { stage, rim, scale: size / cardHeight, radius: { x: Math.min(x, y * 2.4), y: Math.min(y, x * 1.7) } };
}

function encircles({ stage, rim, radius }, { offsetLeft, offsetTop, offsetWidth, offsetHeight }) {
  const farthest = (start, length, whole) => Math.abs(start + (length - whole) / 2) + length / 2 + rim;
  const [x, y] = [farthest(offsetLeft, offsetWidth, stage.width), farthest(offsetTop, offsetHeight, stage.height)];
  return Math.hypot(x / radius.x, y / radius.y) <= 1;
}

/** The cards stream out into a wheel, turn once, and stream home. It goes round the result if it can. */
export function celebrate() {
  if (reducedMotion.matches) return;
  const wait = Math.max(0, allLandedAt - performance.now());
  const [width, height, panel] = [cards[0].offsetWidth, cards[0].offsetHeight, document.getElementById("won")];
  const felt = { width: board.clientWidth, height: board.clientHeight };
  const around = [4.5, 6, 8].map((across) => wheelOn(felt, height, across)).find((wheel) => encircles(wheel, panel));
  const { stage, scale, radius } = around ?? wheelOn(clearOf(panel), height);
  const centre = { x: (stage.width - width) / 2, y: (stage.height - height) / 2 };

  const STOPS = 36;
  const wheel = Array.from({ length: STOPS + 1 }, (_, stop) => {
    const turn = stop / STOPS;
    const x = centre.x + radius.x * Math.sin(turn * 2 * Math.PI);
    const y = centre.y - radius.y * Math.cos(turn * 2 * Math.PI);
    const transform = `translate(${x}px, ${y}px) rotate(${turn}turn) scale(${scale})`;
    return { transform, offset: 0.08 + 0.84 * turn };
  });

  const topFirst = cards.filter((card) => card.dataset.card).sort(
    (a, b) => a.dataset.pile.localeCompare(b.dataset.pile) || b.dataset.depth - a.dataset.depth,
  );
  celebration = topFirst.map((card, order) =>
    card.animate(wheel, { delay: wait + (order * 2400) / cards.length, duration: 2900 }),
  );
  panel.animate({ opacity: [0, 0, 1], offset: [0, 0.8] }, wait + 100);
}
