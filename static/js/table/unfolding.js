// Two rows of columns that would scroll become one row of smaller cards, if the layout has one.

import { drawArrows } from "./arrows.js";
import { board, game, slots } from "./dom.js";

const holder = game.parentElement; // which no reply replaces
let unfoldedAt = null;

const canUnfold = () => getComputedStyle(board).getPropertyValue("--can-unfold").trim() === "1";

/** By the piles, since a card may be outside only on its way. */
function overflows() {
  const bottom = board.getBoundingClientRect().bottom - board.scrollTop;
  return [...slots.values()].some((slot) => slot.getBoundingClientRect().bottom > bottom);
}

/** It folds again only when there is far more room, so that it does not change at every move. */
export function foldToFit() {
  const now = { steps: Number(board.dataset.upper) + Number(board.dataset.lower), height: board.clientHeight };
  if (unfoldedAt && (now.steps <= unfoldedAt.steps / 2 || now.height > unfoldedAt.height * 1.25 || !canUnfold())) {
    setUnfolded(null);
  }
  if (!unfoldedAt && board.scrollHeight > now.height && canUnfold() && overflows()) setUnfolded(now);
}

function setUnfolded(at) {
  unfoldedAt = at;
  holder.toggleAttribute("data-unfolded", at !== null);
  drawArrows();
}
