// For every page: proposes the browser's time zone, copies links, and posts each form once.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const wasUnknown = !/(^|; )zone=/.test(document.cookie);
document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

// A first visit by a daily link was dealt by UTC's date, which may not be the player's.
const daily = document.querySelector("[data-daily]")?.dataset;
const wasSentHere = performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
if (daily && wasUnknown && wasSentHere && document.cookie.includes("zone=")) {
  if (Number(daily.day) !== new Date().getDate()) location.replace(daily.daily);
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const link = new URL(button.dataset.copy, location).href;
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Copied";
  } catch {
    prompt("Copy this link:", link); // the clipboard is closed to pages served without TLS
  }
});

// A double click on a form's button would post twice, and could make two games.
let postedAt = -Infinity;
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (event.timeStamp - postedAt < 600) event.preventDefault();
  else postedAt = event.timeStamp;
});
