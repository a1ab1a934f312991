// Tells the server the browser's time zone, and asks again for a page that was dated without it.

const proposed = () => document.cookie.match(/(?:^|; )zone=([^;]*)/)?.[1];

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const before = proposed();
document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

// On a first visit or after a journey. With cookies refused nothing changes, so nothing loops.
if (proposed() !== before) {
  const dated = document.querySelector("[data-zone]")?.dataset;
  if (dated && dated.zone !== zone) location.reload();

  // A daily link led to the deal of the server's date. A saved game is left on the table.
  const deal = document.querySelector("[data-daily]")?.dataset;
  const wasSentHere = performance.getEntriesByType("navigation")[0]?.redirectCount > 0;
  const wasDealt = deal && wasSentHere && location.pathname.startsWith("/play/");
  if (wasDealt && Number(deal.day) !== new Date().getDate()) location.replace(deal.daily);
}
