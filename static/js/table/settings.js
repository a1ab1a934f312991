// The table's sheet of settings.

import { keepSetting, sendSettings, showSetting, showWaitingSettings, valueOf, waitingSettings } from "../settings.js";

const form = document.getElementById("table-settings");
const unsaved = document.getElementById("unsaved");

export function listenToSettings(outbox) {
  function onTried(status) {
    unsaved.hidden = status === 204;
    if (status === 204) outbox.refresh(); // what a tap does is marked on the cards
  }

  // A setting can change what a click means, so the clicks that wait go first.
  const send = () => sendSettings(onTried, () => outbox.drained());

  form.addEventListener("change", ({ target: field }) => {
    showSetting(field.name, valueOf(field));
    keepSetting(form, field.name, valueOf(field));
    if (outbox.isCutOff) unsaved.hidden = false;
    send();
  });

  showWaitingSettings(form);
  if (waitingSettings().length) send();
}
