// For every page: proposes the time zone, sends waiting settings, shares links, and posts each form once.

import { sendSettings, showWaitingSettings } from "./settings.js";
import { allUnsent } from "./unsent.js";
import { words } from "./table/wording.js";
import "./zone.js";

// A setting can change what waiting clicks mean, so while there are any it is left to their table.
showWaitingSettings();
if (!document.getElementById("table-settings") && !allUnsent().length) sendSettings();

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const link = new URL(button.dataset.copy, location).href;
  const text = document.getElementById(button.dataset.withText)?.textContent;
  if (text && navigator.share) return navigator.share({ text, url: link }).catch(() => {}); // if cancelled
  try {
    await navigator.clipboard.writeText(text ? `${text} ${link}` : link);
    button.textContent = words("copied");
  } catch {
    prompt(words("copy-this"), link); // the clipboard is closed to pages served without TLS
  }
});

// A double click on a form's button would post twice, and could make two games.
let postedAt = -Infinity;
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - postedAt < 600) event.preventDefault();
  else postedAt = event.timeStamp;
});

// The table and the viewers change their address without loading a page.
document.querySelector("form.languages")?.addEventListener("submit", ({ target }) => {
  const next = location.pathname + location.search + location.hash;
  target.action = `${new URL(target.action).pathname}?${new URLSearchParams({ next })}`;
});

// WebKit skips the media queries at a resize that restyles containers, such as cards, so a turned
// phone kept its old layout (https://webkit.org/b/310086). This makes it read the stylesheets again.
const nothing = new CSSStyleSheet();
addEventListener("resize", () => {
  document.adoptedStyleSheets = [...new Set([...document.adoptedStyleSheets, nothing])];
});
