// The table's sheet of settings, and the one offer that a touch screen gets.

import { showSetting } from "../settings.js";
import { game, isOn } from "./dom.js";
import { csrfToken } from "./morph.js";

const OFFERED = "offered one-tap";
const form = document.getElementById("table-settings");

let saving = Promise.resolve();
let isOffering = false;

/** `onSaved` fetches the table afresh, since what a tap does is marked on the cards. */
export function listenToSettings(onSaved) {
  const save = () => (saving = saving.then(post).then(onSaved));
  form.addEventListener("change", ({ target }) => {
    showSetting(target);
    save();
  });

  game.addEventListener("click", ({ target }) => {
    const { answer } = target.dataset;
    if (!answer) return;
    isOffering = false;
    document.getElementById("offered").remove();
    if (answer === "no") return;
    for (const field of [form.elements.one_tap, form.elements.autoplay]) {
      showSetting(Object.assign(field, { checked: true }));
    }
    save();
  });
}

async function post() {
  const body = new FormData(form);
  body.set("csrfmiddlewaretoken", csrfToken());
  const request = { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } };
  const reply = await fetch(form.action, request).catch(() => null);
  document.getElementById("unsaved").hidden = reply?.status === 204;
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
