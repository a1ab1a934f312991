// Closes a sheet at a tap outside it, which iOS does by itself only from 18.3.

addEventListener("pointerup", ({ target }) => {
  for (const sheet of document.querySelectorAll(":popover-open")) {
    const opener = target.closest("[popovertarget]")?.popoverTargetElement;
    if (opener !== sheet && !sheet.contains(target) && !sheet.contains(pressed)) sheet.hidePopover();
  }
});

// A press that begins inside, as to select some text, may end anywhere.
let pressed = null;
addEventListener("pointerdown", ({ target }) => (pressed = target), { capture: true });
