// A changed setting shows at once, and waits in the browser until the server has stored it.

import { account, csrfToken } from "./session.js";
import { remove, store, storedUnder } from "./storage.js";

const PREFIX = "setting:";
const TIME_OUT_MS = 10000;
const RETRY_MS = 3000;

const unstored = new Map(); // where the browser will keep nothing
let sending = Promise.resolve();
let retry;

export const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

export function showSetting(name, value) {
  const { dataset } = document.documentElement;
  if (typeof value === "boolean") {
    const others = dataset.on.split(" ").filter((setting) => setting !== name);
    dataset.on = [...others, value ? name : ""].join(" ");
  } else if (name in dataset) {
    dataset[name] = value;
  }
}

export function keepSetting(form, name, value) {
  const [key, change] = [`${PREFIX}${account ?? ""}:${name}`, { url: form.action, account, name, value }];
  unstored.delete(key);
  if (!store(key, change)) unstored.set(key, change);
}

/** A member's wait for that member. A guest's move into the account, as their other settings do. */
export function waitingSettings() {
  const all = new Map([...storedUnder(PREFIX), ...unstored]);
  return [...all].filter(([, change]) => !change.account || change.account === account);
}

/** On the page, and in its form of settings if it has one. */
export function showWaitingSettings(form) {
  for (const [, { name, value }] of waitingSettings()) {
    showSetting(name, value);
    const field = form?.elements[name];
    if (!field) continue;
    field[typeof value === "boolean" ? "checked" : "value"] = value;
    form.elements[`initial-${name}`].value = value;
  }
}

/** Goes on until none waits. `onTried` is given the status of each try: 204, or 0 for no reply. */
export function sendSettings(onTried = () => {}, whenReady = () => {}) {
  sending = sending.then(whenReady).then(async () => {
    clearTimeout(retry);
    let status = 204;
    while (status === 204 && waitingSettings().length) status = await post(waitingSettings());
    const needsLogin = status === 403; // so they wait for the next page
    if (waitingSettings().length && !needsLogin) retry = setTimeout(sendSettings, RETRY_MS, onTried, whenReady);
    onTried(status);
  });
}

async function post(waiting) {
  const { url } = waiting[0][1];
  const changes = waiting.filter(([, change]) => change.url === url);
  const body = new URLSearchParams({ ...(account && { account }), csrfmiddlewaretoken: csrfToken() });
  for (const [, { name, value }] of changes) {
    body.set(name, value);
    body.set(`initial-${name}`, { true: false, false: true }[value] ?? "-"); // any other, so that it counts as changed
  }
  const request = { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } };
  const reply = await fetch(url, { ...request, signal: AbortSignal.timeout(TIME_OUT_MS) }).catch(() => null);
  if (reply?.status === 204 || reply?.status === 400) forget(changes); // 400: it is no longer offered
  return reply?.status ?? 0;
}

/** But for any that the player has changed again meanwhile. */
function forget(changes) {
  const now = new Map(waitingSettings());
  for (const [key, { value }] of changes) {
    if (now.get(key)?.value !== value) continue;
    unstored.delete(key);
    remove(key);
  }
}
