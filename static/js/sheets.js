// Closes a sheet at a tap outside it. iOS does that for a popover only from 18.3, and for no dialog.

addEventListener("pointerup", ({ target }) => {
  for (const sheet of document.querySelectorAll(":popover-open")) {
    const opener = target.closest("[popovertarget]")?.popoverTargetElement;
    if (opener !== sheet && !sheet.contains(target) && !sheet.contains(press?.target)) sheet.hidePopover();
  }
});

// A press that begins inside, as to select some text, may end anywhere.
let press = null;
addEventListener("pointerdown", (event) => (press = event), { capture: true });

// A click on the backdrop has the dialog as its target, as does one on its padding.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", (click) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOutside = ({ target, x, y }) => target === dialog && (x < left || x > right || y < top || y > bottom);
    if (isOutside(click) && isOutside(press)) dialog.close();
  });
}
