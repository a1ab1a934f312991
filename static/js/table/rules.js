// Opens the rules over the table. With no script, or no server, the link leads to their page.

import { openDialog } from "./dialogs.js";

const sheet = document.getElementById("rules-sheet");

export function listenForRules() {
  for (const link of document.querySelectorAll("[data-opens-rules]")) {
    link.addEventListener("click", async (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation(); // no page is left, so nothing need wait for the outbox
      link.closest("[popover]")?.hidePopover();
      await htmx.ajax("GET", link.href, { source: sheet, target: sheet }).catch(() => {});
      if (sheet.childElementCount) openDialog(sheet);
      else location.assign(link.href);
    });
  }
  // Its picture has cards of its own, which must not be taken for the table's.
  sheet.addEventListener("close", () => sheet.replaceChildren());
}
