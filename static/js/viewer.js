// Steps through a line of play by asking the server for one frame after another.

import { drawArrows } from "./table/arrows.js";
import { game, narration } from "./table/dom.js";
import { isRefusal, isTable, requestTable } from "./table/morph.js";
import { animateChanges } from "./table/motion.js";
import { announce } from "./table/reader.js";
import { watchEdges } from "./table/scrolling.js";
import { words } from "./table/wording.js";

const PLAY_EVERY_MS = 750;
const ASK_AGAIN_MS = 300;

const isLesson = "topic" in game.dataset;
// A lesson has neither.
const slider = document.getElementById("slider") ?? document.createElement("input");
const playPause = document.getElementById("play-pause") ?? document.createElement("button");

let wanted = new URLSearchParams(location.search).has("at") ? Number(game.dataset.at) : null;
let isFetching = false;
let isGoingBack = false;
let playing = null;
let askAgain = null;

Idiomorph.defaults.callbacks.beforeNodeMorphed = (node) => node !== playPause;

const last = () => Number(game.dataset.frames); // the game may be going on in another tab
const current = () => wanted ?? Number(game.dataset.at);

/** One request at a time, always for the frame most recently wanted. With none, the server picks. */
async function show(at = wanted) {
  wanted = at === null ? null : Math.max(0, Math.min(at, last()));
  if (isFetching) return;
  isFetching = true;
  const asked = wanted;
  const url = location.pathname + (asked === null ? "" : `?at=${asked}`);
  const xhr = await requestTable("GET", url, game.parentElement);
  isFetching = false;
  const isGone = isRefusal(xhr) || (xhr.status === 200 && xhr.responseURL !== new URL(url, location).href);
  document.getElementById("gone").hidden = !isGone;
  document.getElementById("unreachable").hidden = isGone || isTable(xhr);
  if (!isTable(xhr)) return stayPut(isGone);
  slider.value = current();
  if (document.activeElement.hidden) document.getElementById("begin").focus();
  animateChanges();
  drawArrows();
  watchEdges();
  if (wanted !== asked) return show();
  remember(asked, url);
  if (!followAnalysis()) announce(`${asked === null ? textOf(".verdict") : narration()} ${textOf(".moment")}`.trim());
}

const frameInAddress = () => Number(new URLSearchParams(location.search).get("at"));

/** A lesson is read like pages, so each step forward is one that the browser's Back undoes. */
function remember(at, url) {
  const from = frameInAddress();
  if (isLesson && at > from) history.pushState({ from }, "", url);
  else history.replaceState(at === from ? history.state : null, "", url);
}

/** The controls go back to the frame that is on the table. */
function stayPut(isGone) {
  pause();
  if (wanted !== null) wanted = Number(game.dataset.at);
  slider.value = current();
  if (!isGone) followAnalysis();
}

const textOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.innerText).join(" ");

function followAnalysis() {
  clearTimeout(askAgain);
  if ("thinking" in game.dataset) askAgain = setTimeout(show, ASK_AGAIN_MS);
  return "thinking" in game.dataset;
}

function play() {
  if (current() === last()) show(0);
  playing = setInterval(() => (current() < last() ? show(current() + 1) : pause()), PLAY_EVERY_MS);
  playPause.textContent = words("pause");
  playPause.classList.add("playing");
}

function pause() {
  clearInterval(playing);
  playing = null;
  playPause.textContent = words("play");
  playPause.classList.remove("playing");
}

function jumpTo(at) {
  pause();
  if (isGoingBack) wanted = Math.max(0, Math.min(at, last()));
  else if (isFetching || history.state?.from !== at) show(at);
  else {
    // Previous does as Back would, so that Back then goes further, and not forward again.
    [isGoingBack, wanted] = [true, at];
    history.back();
  }
}

addEventListener("popstate", () => {
  if (isLesson) show(isGoingBack ? wanted : frameInAddress());
  isGoingBack = false;
});

const STEPS = {
  first: () => 0,
  previous: () => current() - 1,
  next: () => current() + 1,
  last,
};
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

game.addEventListener("click", (event) => {
  const { id } = event.target;
  const listed = event.target.closest("[data-frame]");
  const timeline = event.target.closest("#chances, #timeline")?.getBoundingClientRect();
  if (event.target === playPause) (playing ? pause : play)();
  else if (listed) {
    event.preventDefault();
    jumpTo(Number(listed.dataset.frame));
  } else if (timeline) jumpTo(Math.round((last() * (event.clientX - timeline.left)) / timeline.width));
  else if (id in STEPS) {
    event.preventDefault();
    jumpTo(STEPS[id]());
  }
});

document.addEventListener("keydown", (event) => {
  if (event.target === slider || event.altKey || event.metaKey) return;
  if (event.key in KEYS) jumpTo(STEPS[KEYS[event.key]]());
  else if (event.key === " " && event.target === document.body) (playing ? pause : play)();
  else return;
  event.preventDefault();
});

slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));
for (const button of document.querySelectorAll("#board button")) button.tabIndex = -1;
followAnalysis();
