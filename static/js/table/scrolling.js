// Marks the edges beyond which the board has more cards.

import { board, game } from "./dom.js";
import { foldToFit } from "./unfolding.js";

const SLACK_PX = 8;
const holder = game.parentElement; // which no reply replaces

function markEdges() {
  const { scrollTop, scrollHeight, clientHeight } = board;
  const below = scrollHeight - clientHeight - scrollTop;
  const edges = [scrollTop > SLACK_PX && "above", below > SLACK_PX && "below"].filter(Boolean).join(" ");
  if (!edges) delete holder.dataset.more;
  else if (holder.dataset.more !== edges) holder.dataset.more = edges;
}

let frame = 0;

/** Once in a frame, after the layout that the frame needs anyway. */
export function watchEdges() {
  frame ||= requestAnimationFrame(() => setTimeout(() => {
    frame = 0;
    if (board.querySelector(".dragged")) return;
    foldToFit();
    markEdges();
  }));
}

for (const type of ["scroll", "transitionend", "animationend"]) board.addEventListener(type, watchEdges);
new ResizeObserver(watchEdges).observe(board);
