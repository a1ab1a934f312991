// Closes a sheet at a tap outside it. iOS does that only from 18.3.

addEventListener("pointerup", ({ target }) => {
  for (const sheet of document.querySelectorAll(":popover-open")) {
    const opener = target.closest("[popovertarget]")?.popoverTargetElement;
    if (opener !== sheet && !sheet.contains(target) && !sheet.contains(press?.target)) sheet.hidePopover();
  }
});

// A press that begins inside, as to select some text, may end anywhere.
let press = null;
addEventListener("pointerdown", (event) => (press = event), { capture: true });
