// The table is one tab stop. Arrows move within it, and letters are shortcuts.

import { pause } from "./clock.js";
import { openDialog } from "./dialogs.js";
import { board, cards, cardsIn, idOf, isFaceUp, isOn, pileOf, slots, stock } from "./dom.js";
import { findCard, listMoves, readPile } from "./reader.js";

let current = slots.values().next().value;
let currentPile = pileOf(current);

/** Focus stays with the pile when a card leaves it. */
export function settleFocus() {
  if (pileOf(current) !== currentPile) {
    const hadFocus = document.activeElement === current;
    current = slots.get(currentPile);
    if (hadFocus) focusTable();
  }
  for (const button of [...slots.values(), ...cards]) {
    const tabIndex = button === current ? 0 : -1;
    if (button.tabIndex !== tabIndex) button.tabIndex = tabIndex;
  }
}

export function focusTable() {
  current.focus({ preventScroll: !document.activeElement.matches(":focus-visible") });
}

export function listenToKeys(table) {
  const [find, paused] = ["find", "paused"].map((id) => document.getElementById(id));
  const commands = {
    undo: () => table.send("undo"),
    redo: () => table.send("redo"),
    hint: () => table.send("hint"),
    deal: () => stock && table.send(`click ${stock}`),
    safe: () => table.send("safe"),
    newDeal: () => document.getElementById("new-deal").requestSubmit(),
    pause,
    home() {
      const card = current.matches(".card") ? current : cardsIn(currentPile).at(-1);
      if (card) table.send(`home ${idOf(card)}`);
    },
    read: () => readPile(currentPile),
    moves: () => listMoves(table.view()),
    find: () => openDialog(find),
    help: () => openDialog(document.getElementById("help")),
  };

  function commandFor(event) {
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey) {
      return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
    }
    if (key === "?" && (isOn("letter_keys") || board.contains(event.target))) return "help";
    return isOn("letter_keys") && LETTERS[key];
  }

  document.addEventListener("keydown", (event) => {
    if (keyOf(event) === "p" && paused.open) return paused.close();
    if (event.altKey || document.querySelector("dialog[open], :popover-open")) return;
    const command = commandFor(event);
    const column = numberedColumn(event);
    const isAtTable = board.contains(event.target);
    if (command) {
      if (!event.repeat || REPEATS.has(command)) commands[command]();
    } else if (column) {
      column.focus();
      table.send(column.value);
    } else if (event.key === "Escape") {
      if (table.view().selected) table.send("release");
    } else if (event.key in WALKS && (isAtTable || event.target === document.body)) {
      (isAtTable ? WALKS[event.key]() ?? current : current).focus();
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("click", ({ target }) => {
    const command = target.closest("[data-command]")?.dataset.command;
    if (!command) return;
    if (target.closest("#help")) {
      target.closest("#help").close();
      focusTable(); // where the keys work, wherever the list was opened from
    }
    target.closest("[popover]")?.hidePopover();
    commands[command]();
  });

  find.querySelector("[role=search]").addEventListener("submit", (event) => {
    event.preventDefault();
    find.close();
    findCard(find.querySelector("input").value);
    event.target.reset();
  });

  // The instructions go with the button that Tab will reach: Orca says no container's description.
  const instruct = () => current.setAttribute("aria-describedby", "board-help");
  instruct();
  board.addEventListener("focusout", ({ target }) => target.removeAttribute("aria-describedby"));
  document.addEventListener("focusin", ({ target }) => target.closest("#board, dialog") || instruct());

  board.addEventListener("focusin", ({ target }) => {
    if (!target.matches("button")) return;
    if (target !== current) current.removeAttribute("aria-describedby");
    [current, currentPile] = [target, pileOf(target)];
    settleFocus();
  });
}

const LETTERS = {
  u: "undo",
  y: "redo",
  h: "hint",
  d: "deal",
  s: "home",
  r: "read",
  m: "moves",
  f: "find",
  a: "safe",
  n: "newDeal",
  p: "pause",
};

const REPEATS = new Set(["undo", "redo", "deal", "home"]); // while the key is held down

/** What was typed. A letter of another alphabet stands for the Latin one that shares its key. */
function keyOf({ key, code }) {
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  return ((isOtherAlphabet && code.match(/^Key(.)$/)?.[1]) || key).toLowerCase();
}

/** 1 to 9, and 0 for the tenth. The key's other character adds ten: on AZERTY it needs no Shift. */
function numberedColumn({ key, code, shiftKey, ctrlKey, metaKey }) {
  const [, area, place] = code.match(/^(Digit|Numpad)(\d)$/) ?? [];
  const isDigit = /^\p{Nd}$/u.test(key);
  const digit = /^\d$/.test(key) ? key : (isDigit || area === "Digit") && place;
  if (!digit || ctrlKey || metaKey || !isOn("letter_keys")) return null;
  const addsTen = area === "Numpad" ? shiftKey : !isDigit;
  return slots.get(`t${(Number(digit) || 10) + 10 * addsTen}`);
}

const WALKS = {
  ArrowLeft: () => neighbour(-1),
  ArrowRight: () => neighbour(+1),
  ArrowUp: () => alongPile(-1) ?? pileBeyond(-1),
  ArrowDown: () => alongPile(+1) ?? pileBeyond(+1),
  Home: () => readingOrder().at(0),
  End: () => readingOrder().at(-1),
};

/** The piles as they lie on this screen, without the places that have been cleared for good. */
function readingOrder() {
  const rowOf = (style) => style.getPropertyValue("--row-y") || style.getPropertyValue("--y");
  const isGone = (slot) => slot.matches('[data-mark="gone"][data-empty]');
  return [...slots.values()]
    .filter((slot) => slot === slots.get(currentPile) || !isGone(slot))
    .map((slot) => ({ slot, row: rowOf(getComputedStyle(slot)), left: slot.getBoundingClientRect().left }))
    .sort((a, b) => a.row - b.row || a.left - b.left)
    .map(({ slot }) => slot);
}

function neighbour(step) {
  const order = readingOrder();
  return order.at((order.indexOf(slots.get(currentPile)) + step) % order.length);
}

/** A pile's button stands for its top card; Up goes to the cards that show beneath that. */
function alongPile(step) {
  const all = cardsIn(currentPile).filter(isFaceUp);
  const corner = (card) => getComputedStyle(card).transform;
  const showing = all.filter((card, n) => n === all.length - 1 || corner(card) !== corner(all[n + 1]));
  const stops = [...showing.slice(0, -1), slots.get(currentPile)];
  // Where the stock's button deals, its face-up card needs a stop of its own.
  if (currentPile === stock) stops.push(...showing.slice(-1));
  const at = stops.includes(current) ? stops.indexOf(current) : stops.length - 1;
  return stops[at + step];
}

function pileBeyond(step) {
  const here = slots.get(currentPile).getBoundingClientRect();
  const distance = (box) => Math.abs(box.top - here.top) + 2 * Math.abs(box.left - here.left);
  return readingOrder()
    .map((slot) => ({ slot, box: slot.getBoundingClientRect() }))
    .filter(({ box }) => (box.top - here.top) * step > 1)
    .sort((a, b) => distance(a.box) - distance(b.box))[0]?.slot;
}
