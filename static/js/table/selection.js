// A selection is announced, so the button in focus does not also say it until focus has moved on.

import { board } from "./dom.js";
import { name } from "./wording.js";

export function saySelectionOnce() {
  let withheld = null;
  Idiomorph.defaults.callbacks.beforeNodeMorphed = (button, next) => {
    if (button !== document.activeElement || !button.matches("#board button:focus-visible")) return;
    const label = next.getAttribute("aria-label");
    const plain = label.replace(`, ${name("selected")}`, "");
    withheld = plain === button.getAttribute("aria-label") ? label : null;
    if (withheld) next.setAttribute("aria-label", plain);
  };
  board.addEventListener("focusout", ({ target }) => {
    if (withheld) target.setAttribute("aria-label", withheld);
    withheld = null;
  });
}
