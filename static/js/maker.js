// The maker's preview comes from the server. This keeps it from undoing what is being typed.

import { words } from "./table/wording.js";

const form = document.getElementById("maker");
let hasTyped = false; // since the last preview was asked for

form.addEventListener("input", () => (hasTyped = true));
form.addEventListener("htmx:beforeRequest", ({ detail }) => (hasTyped &&= detail.elt !== form));
form.addEventListener("htmx:beforeSwap", () => {
  // A name comes back tidied, without the space that was just typed.
  Idiomorph.defaults.ignoreActiveValue = hasTyped || document.activeElement.name === "name";
});

form.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy-rules") return;
  try {
    await navigator.clipboard.writeText(form.elements.rules.value);
    target.textContent = words("copied");
  } catch {
    form.elements.rules.select(); // the clipboard is closed to pages served without TLS
  }
});
