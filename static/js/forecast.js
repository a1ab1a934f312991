// Draws the best move for a board with unknown cards, also when the answer comes late.

import { drawArrows } from "./table/arrows.js";

function showAnswer() {
  drawArrows();
  for (const button of document.querySelectorAll("#board button")) button.tabIndex = -1;
}

document.addEventListener("htmx:afterSettle", showAnswer);
showAnswer();
