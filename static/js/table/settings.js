// The table's sheet of settings, and the one offer that a touch screen gets.

import { keepSetting, sendSettings, showSetting, showWaitingSettings, valueOf, waitingSettings } from "../settings.js";
import { game, isOn } from "./dom.js";

const OFFERED = "offered one-tap";

const form = document.getElementById("table-settings");
const unsaved = document.getElementById("unsaved");
let isOffering = false;

export function listenToSettings(outbox) {
  function onTried(status) {
    unsaved.hidden = status === 204;
    if (status === 204) outbox.refresh(); // what a tap does is marked on the cards
  }

  // A setting can change what a click means, so the clicks that wait go first.
  const send = () => sendSettings(onTried, () => outbox.drained());

  function change(...fields) {
    for (const field of fields) {
      showSetting(field.name, valueOf(field));
      keepSetting(form, field.name, valueOf(field));
    }
    if (outbox.isCutOff) unsaved.hidden = false;
    send();
  }

  form.addEventListener("change", ({ target }) => change(target));
  game.addEventListener("click", ({ target }) => {
    const { answer } = target.dataset;
    if (!answer) return;
    isOffering = false;
    document.getElementById("offered").remove();
    if (answer === "no") return;
    change(...[form.elements.one_tap, form.elements.autoplay].map((field) => Object.assign(field, { checked: true })));
  });

  showWaitingSettings(form);
  if (waitingSettings().length) send();
}

/** Call after each reply. It stays for one visit, wherever the line under the table has room. */
export function offerOneTap() {
  const notice = document.getElementById("notice");
  if (notice.querySelector("strong") || !game.querySelector("[data-moved]")) return;
  if (isOn("one_tap") || isOn("autoplay") || !matchMedia("(pointer: coarse)").matches) return;
  isOffering ||= isFirstTime();
  if (isOffering) notice.replaceChildren(document.getElementById("offer").content.cloneNode(true));
}

function isFirstTime() {
  try {
    const isFirst = !localStorage.getItem(OFFERED);
    localStorage.setItem(OFFERED, "yes");
    return isFirst;
  } catch {
    return false; // with storage refused, it would be offered on every page
  }
}
