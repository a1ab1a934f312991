// The settings page. Save keeps the changes in the browser first, as the server may be out of reach.

import { keepSetting, sendSettings, showSetting, showWaitingSettings, valueOf } from "./settings.js";

const form = document.getElementById("settings");
const unsaved = document.getElementById("unsaved");

form.addEventListener("change", ({ target }) => {
  if (target.type === "radio") showSetting(target.name, target.value);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  for (const initial of form.querySelectorAll("[name^=initial-]")) {
    const name = initial.name.replace("initial-", "");
    const value = valueOf(form.elements[name]);
    if (String(value).toLowerCase() === initial.value.toLowerCase()) continue;
    keepSetting(form, name, value);
    initial.value = value;
  }
  let isAwaited = true;
  sendSettings((status) => {
    unsaved.hidden = status === 204;
    // The page that follows says that they are saved, or asks for a login.
    if (isAwaited && [204, 403].includes(status)) form.submit();
    isAwaited = false;
  });
});

showWaitingSettings(form);
