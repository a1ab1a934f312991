// Marks the edges beyond which the board has more cards.

import { board } from "./dom.js";

const SLACK_PX = 8;
const form = document.getElementById("play"); // which no reply replaces

function markEdges() {
  const { scrollTop, scrollHeight, clientHeight } = board;
  const below = scrollHeight - clientHeight - scrollTop;
  const edges = [scrollTop > SLACK_PX && "above", below > SLACK_PX && "below"].filter(Boolean).join(" ");
  if (!edges) delete form.dataset.more;
  else if (form.dataset.more !== edges) form.dataset.more = edges;
}

let frame = 0;

/** Once in a frame, after the layout that the frame needs anyway. */
export function watchEdges() {
  frame ||= requestAnimationFrame(() => setTimeout(() => {
    frame = 0;
    if (!board.querySelector(".dragged")) markEdges();
  }));
}

for (const type of ["scroll", "transitionend", "animationend"]) board.addEventListener(type, watchEdges);
new ResizeObserver(watchEdges).observe(board);
