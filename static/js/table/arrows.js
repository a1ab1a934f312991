// Draws a suggested move, between the buttons that the server has named.

import { board } from "./dom.js";

export async function drawArrows() {
  const paths = [...board.querySelectorAll("#arrows path")];
  const ends = paths.map(({ dataset }) => [dataset.start, dataset.end].map((id) => document.getElementById(id)));
  await Promise.allSettled(ends.flat().flatMap((end) => end.getAnimations().map((slide) => slide.finished)));
  paths.forEach((path, n) => path.setAttribute("d", outline(...ends[n].map(middleOf), ends[n][0].offsetWidth)));
}

/** Of the part that shows: on a covered card, its strip. */
function middleOf(button) {
  const [box, frame] = [button, board].map((element) => element.getBoundingClientRect());
  const cover = board.querySelector(`[data-pile="${button.dataset.pile}"][data-depth="${+button.dataset.depth + 1}"]`);
  const next = cover?.getBoundingClientRect() ?? box;
  const shown = (shift, size) => (shift > 0 ? shift / 2 : shift < 0 ? size + shift / 2 : size / 2);
  return {
    x: box.x - frame.x + shown(next.x - box.x, box.width),
    y: box.y - frame.y + board.scrollTop + shown(next.y - box.y, box.height),
  };
}

function outline(start, end, cardWidth) {
  const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const head = Math.min(Math.max(cardWidth * 0.3, 16), length * 0.6);
  const side = [[0, head * 0.1], [length - head, head * 0.2], [length - head, head * 0.55]];
  const points = [...side, [length, 0], ...side.toReversed().map(([along, out]) => [along, -out])];
  return `M${points.map(([along, out]) => [start.x + dx * along - dy * out, start.y + dy * along + dx * out])}Z`;
}

new ResizeObserver(drawArrows).observe(board);
