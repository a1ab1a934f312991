// Counts time at the table: from the first move, while the page is visible and in use.

import { openDialog } from "./dialogs.js";
import { board, game } from "./dom.js";

const TICK_MS = 250;
const AWAY_AFTER_MS = 3 * 60 * 1000;
const LONGEST_TICK_MS = 2000; // a longer one means that the device was asleep

const paused = document.getElementById("paused");

let gameId = game.dataset.id;
let total = 0;
let isRunning = false;
let lastTick = performance.now();
let lastSeen = lastTick;

export function elapsed() {
  tick();
  return Math.round(total);
}

/** At any input, as only the reply will say whether it was a move. */
export function start() {
  tick();
  isRunning = board.dataset.status !== "won";
}

/** Goes on from a batch that an earlier page left unsent. */
export function resume(batch) {
  start();
  total = Math.max(total, batch.elapsed);
  gameId = batch.game;
}

export function pause() {
  tick();
  openDialog(paused);
}

/** Takes up the server's figure, which is ahead if the game was played elsewhere. */
export function follow(hasWaitingInputs) {
  const stored = Number(game.dataset.elapsed);
  const isWon = board.dataset.status === "won";
  isRunning = !isWon && ("started" in game.dataset || hasWaitingInputs);
  total = isRunning && gameId === game.dataset.id ? Math.max(total, stored) : stored;
  gameId = game.dataset.id;
  tick();
}

function tick() {
  const now = performance.now();
  const isHere = !document.hidden && !paused.open && now - lastSeen < AWAY_AFTER_MS;
  if (isRunning && isHere && now - lastTick < LONGEST_TICK_MS) total += now - lastTick;
  lastTick = now;
  const face = document.getElementById("clock");
  if (face.textContent !== format(total)) face.textContent = format(total);
}

function format(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

for (const type of ["pointerdown", "pointermove", "keydown", "click", "visibilitychange"]) {
  document.addEventListener(type, () => (lastSeen = performance.now()), { passive: true });
}
setInterval(tick, TICK_MS);
