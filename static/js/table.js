// The table: gestures become inputs, the outbox delivers them, and until the server has answered
// the page shows what its last answer said they would do. There are no rules in these scripts.

import { board, narration, readTable } from "./table/dom.js";
import { drawArrows } from "./table/arrows.js";
import * as clock from "./table/clock.js";
import { Coach } from "./table/coach.js";
import { showTrouble } from "./table/delivery.js";
import { focusTable, listenToKeys, settleFocus } from "./table/keyboard.js";
import { animateChanges, celebrate } from "./table/motion.js";
import { holdNavigation, showAddress } from "./table/navigation.js";
import { Outbox } from "./table/outbox.js";
import { paint } from "./table/paint.js";
import { listenToPointer } from "./table/pointer.js";
import { Prediction } from "./table/prediction.js";
import { announce } from "./table/reader.js";
import { listenForRules } from "./table/rules.js";
import { watchEdges } from "./table/scrolling.js";
import { saySelectionOnce } from "./table/selection.js";
import { listenToSettings } from "./table/settings.js";
import { soundMove, soundWin } from "./table/sound.js";
import { paintWaiting } from "./table/waiting.js";

let confirmed = readTable();
let pressed = null;

const outbox = new Outbox({ clock, onReply, onTrouble: render });
const coach = new Coach(outbox, onReply);

function onReply() {
  const wasWon = confirmed.isWon;
  confirmed = readTable();
  render();
  clock.follow(outbox.isBusy);
  showAddress();
  drawArrows();
  announce(narration());
  if (confirmed.isWon && !wasWon) {
    celebrate();
    soundWin();
  }
  coach.follow();
}

const table = {
  view: () => new Prediction(confirmed, outbox.fitsTable ? outbox.pending : [], outbox.isCutOff),
  send(input) {
    pressed = null;
    coach.note(input);
    outbox.add(input);
    clock.start();
    render();
  },
  press(card) {
    pressed = card;
    render();
  },
};

function render() {
  const view = table.view();
  if (pressed) view.press(pressed);
  paint(view);
  paintWaiting(outbox.pending, outbox.isCutOff, view);
  showTrouble(outbox);
  soundMove(animateChanges());
  watchEdges();
  settleFocus();
  board.setAttribute("aria-busy", outbox.isBusy);
}

// Keyboards and assistive technology press buttons; pointers are followed more closely.
document.getElementById("play").addEventListener("submit", (event) => {
  event.preventDefault();
  event.submitter?.closest("[popover]")?.hidePopover();
  if (event.submitter?.closest("#stuck, #advice, #finish")) focusTable(); // the button will go
  if (event.submitter) table.send(event.submitter.value);
});

document.querySelector(".connection").addEventListener("click", async ({ target }) => {
  if (!target.dataset.choice) return;
  focusTable(); // the button will go
  await outbox.decide(target.dataset.choice);
  render();
});

// Browsers allow it only over HTTPS and on localhost.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});

listenToPointer(table);
listenToKeys(table);
listenToSettings(outbox);
listenForRules();
saySelectionOnce();
holdNavigation(outbox);
clock.follow(false);
coach.follow();
outbox.resume();
render();
