// Mouse, touch and pen: a press is a click, half of a double click, or the start of a drag.

import { board, game, idOf, isOn, slots } from "./dom.js";
import { Drag } from "./drag.js";

const DRAG_AFTER_PX = 6;
const DOUBLE_TAP_MS = 320;
const HOLD_MS = 450;
const ECHO_MS = 200;
const ECHO_PX = 10;

export function listenToPointer(table) {
  let press = null;
  let last = {}; // the previous click
  ignorePressesThatCloseSheets();

  board.addEventListener("pointerdown", (event) => {
    const button = event.target.closest("button");
    if (!button || event.button !== 0) return;
    if (press) abandon();
    delete board.dataset.fresh; // ends the dealing
    const { pointerId, clientX: x, clientY: y, pointerType, timeStamp } = event;
    // The input is fixed now, as the card may slide away before the press ends.
    press = { pointerId, x, y, button, input: button.value, drag: null };
    // In a puzzle, the place is the player's to find.
    const mayTap = pointerType !== "mouse" && isOn("touch_plays") && !("puzzle" in board.dataset);
    press.isTapUntil = mayTap ? timeStamp + HOLD_MS : 0;
    press.plays = slots.has(button.dataset.tap ?? (mayTap && button.dataset.touch));
    press.followsPlay =
      last.plays && timeStamp - last.time < ECHO_MS && Math.hypot(x - last.x, y - last.y) < ECHO_PX;
    press.isRepeat = pointerType !== "mouse" && timeStamp - last.time < DOUBLE_TAP_MS;
    table.press(button.matches(".card") ? button : null);
  });

  // Only a mouse event knows the player's own double-click speed.
  board.addEventListener("mousedown", (event) => {
    if (press) press.isRepeat = event.detail > 0 && event.detail % 2 === 0;
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId || press.isCancelled) return;
    if (event.pointerType === "mouse" && !event.buttons) return abandon(); // a menu took the release
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.drag && Math.hypot(dx, dy) > DRAG_AFTER_PX && press.button.matches(".card")) {
      const view = table.view();
      if (view.canLift(press.button)) press.drag = new Drag(view.handful(press.button));
    }
    press.drag?.moveBy(dx, dy);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const { button, drag, input, isCancelled, isRepeat, followsPlay, plays, x, y } = press;
    const namesCard = input.split(" ").length === 3;
    const isDouble = namesCard && isRepeat && last.button === button;
    const isTap = namesCard && event.timeStamp < press.isTapUntil;
    // The first half of this double click played a card. The second has hit the one beneath.
    const isEcho = isRepeat && followsPlay;
    last = { time: event.timeStamp };
    if (isCancelled) return abandon();
    if (drag?.hasTravelled) {
      // Any shorter, and it was an unsteady hand's click.
      const pile = drag.pileBeneath(table.view(), event);
      if (pile) table.send(`move ${idOf(button)} ${pile}`);
    } else if (!isEcho) {
      table.send(input.replace("click", isDouble ? "double" : isTap ? "tap" : "click"));
      last = { button: isDouble ? null : button, time: event.timeStamp, plays, x, y };
    }
    abandon();
  });

  addEventListener("pointercancel", (event) => {
    if (event.pointerId === press?.pointerId) abandon();
  });

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !press) return;
    press.isCancelled = true;
    press.drag?.end();
    table.press(null);
  });

  board.addEventListener("contextmenu", (event) => {
    const isRightClick = event.button === 2 || event.ctrlKey; // as on a Mac
    if (!isRightClick || event.pointerType === "touch") return; // a long press, or the menu key
    event.preventDefault();
    if (press) abandon();
    table.send("safe");
  });

  // The click that follows a press has been dealt with. Keyboards send one with no press.
  board.addEventListener("click", (event) => {
    if (event.detail > 0 && (event.ctrlKey || event.timeStamp - last.time < 500)) event.preventDefault();
  });

  function abandon() {
    press.drag?.end();
    press = null;
    table.press(null);
  }
}

/** The browser would also pass such a press to the card or control behind the backdrop. */
function ignorePressesThatCloseSheets() {
  let closesSheet = false;
  const ignore = (event) => {
    if (event.type === "pointerdown") closesSheet = document.querySelector(":popover-open") !== null;
    else if (event.detail === 0) return; // a keyboard's click
    if (!closesSheet) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["pointerdown", "click"]) game.addEventListener(type, ignore, { capture: true });
}
