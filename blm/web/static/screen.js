// The shared screen: make everything fit, since nobody will scroll, and give each moment its few seconds.
// A TV's browser may be as old as Chrome 76.

import { follow } from "./live.js";

const SHRINK = 0.9;
const MOST_SHRINKS = 24;
const SMALLEST_REM = 0.7; // 14 px at 720p.
const CARD_MS = 3500;
const GRAND_MS = 5000;
const TIE_MS = 9000; // Its lines come one by one: what the roll decides, the dice, who plays.
const LAST_ROLL_MS = 2000; // The roll that ends a season is seen before the screen is taken over.

const spotlight = document.body.appendChild(document.createElement("div"));
spotlight.setAttribute("aria-hidden", "true"); // The play-by-play has said it.
let known = keysOf(moments()), showing = null, timer;

function all(selector, within = document) {
  return Array.from(within.querySelectorAll(selector));
}

function sizeOf(element) {
  return parseFloat(getComputedStyle(element).fontSize);
}

function overflows(box) {
  return box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
}

// All boxes are measured, then all are changed, so that a step costs one layout.
function fit(within) {
  const smallest = Math.ceil(SMALLEST_REM * sizeOf(document.documentElement) - 0.01);
  let boxes = all("[data-fit]", within);
  for (let step = 0; step < MOST_SHRINKS && boxes.length; step++) {
    boxes = boxes.filter((box) => overflows(box) && sizeOf(box) > smallest);
    const sizes = boxes.map((box) => Math.max(smallest, sizeOf(box) * SHRINK));
    boxes.forEach((box, at) => (box.style.fontSize = `${sizes[at]}px`));
  }
}

// By offsets, which an item's entrance does not move.
function trim() {
  const isCut = (item, list) =>
    item.offsetTop < -1 || item.offsetTop + item.offsetHeight > list.clientHeight + 1 ||
    item.offsetLeft < -1 || item.offsetLeft + item.offsetWidth > list.clientWidth + 1;
  all("[data-trim] > *")
    .filter((item) => isCut(item, item.parentElement))
    .forEach((item) => (item.style.visibility = "hidden"));
}

function arrange() {
  all("[style]").forEach((element) => element.removeAttribute("style"));
  fit(document);
  trim();
}

function moments() {
  return all("#moments > *");
}

function keysOf(list) {
  return new Set(list.map((moment) => moment.dataset.key));
}

function isGrand(moment) {
  return Boolean(moment) && moment.classList.contains("grand");
}

function hasARoll(moment) {
  return moment.dataset.key.startsWith("tie-") && moment.querySelector("p + p");
}

function present() {
  const fresh = moments().filter((moment) => !known.has(moment.dataset.key)).pop();
  known = keysOf(moments());
  if (showing && !known.has(showing.dataset.key)) show(null);
  if (isGrand(fresh)) {
    show(null);
    showing = fresh;
    if (hasARoll(fresh)) document.body.dataset.moment = "before-a-tie";
    timer = setTimeout(() => show(fresh), LAST_ROLL_MS);
  } else if (fresh && !isGrand(showing)) show(fresh);
}

function show(moment) {
  clearTimeout(timer);
  showing = moment;
  spotlight.textContent = "";
  document.body.dataset.moment = !moment ? "" : isGrand(moment) ? "grand" : "card";
  if (!moment) return;
  spotlight.appendChild(moment.cloneNode(true));
  fit(spotlight);
  timer = setTimeout(() => show(null), hasARoll(moment) ? TIE_MS : isGrand(moment) ? GRAND_MS : CARD_MS);
}

addEventListener("drawn", () => {
  arrange();
  present();
});
addEventListener("resize", arrange);
addEventListener("load", arrange);
arrange();
follow("/api/events");
