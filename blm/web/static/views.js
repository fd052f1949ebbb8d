// What this phone has open: a view, a card, a trade. These are its own choices, and outlast each new drawing.

import { follow } from "./live.js";

const DRAWN_ON_REQUEST = ["view", "partner", "result", "whole_night"];
const VIEWS_ON_REQUEST = ["league", "news"];

const page = () => document.getElementById("live").firstElementChild;
let picks = {};
let seen = {};
let followed;

export function picked(name) {
  return picks[name] ?? "";
}

export function pick(choices) {
  if (choices.view && choices.view !== picks.view) picks.card = "";
  Object.assign(picks, choices);
  show();
}

// After each drawing. The view changes by itself only when one's own game begins or ends.
export function showPicks() {
  const { seat, wants, result } = page().dataset;
  const now = { seat, result: Number(result), playing: page().matches(".in-game") };
  if (seat !== seen.seat) picks = { view: wants || "game" };
  else if (now.result > seen.result) picks = { ...picks, view: "result", card: "" };
  else if (picks.view === "result") picks.view = now.result < seen.result ? "game" : "result";
  else if (now.playing && !seen.playing) picks.view = "game";
  if (picks.card && !document.querySelector(`.hand [data-pick="card=${CSS.escape(picks.card)}"]`)) picks.card = "";
  seen = now;
  show();
}

document.addEventListener("new-night", () => (seen = {}));

function holds(condition) {
  const [name, values] = condition.split("=");
  return values.split(" ").includes(picked(name));
}

function show() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const { when, unless } = part.dataset;
    part.hidden = !holds(when) || Boolean(unless && holds(unless));
  }
  for (const button of document.querySelectorAll("[data-pick]:not([data-pick$='='])")) {
    button.setAttribute("aria-pressed", holds(button.dataset.pick.replace("view=game", "view=game result")));
  }
  const wanted = { ...picks, view: VIEWS_ON_REQUEST.includes(picks.view) ? picks.view : "game" };
  const query = DRAWN_ON_REQUEST.filter((name) => wanted[name]).map((name) => [name, wanted[name]]);
  const stream = `/api/events/phone?${new URLSearchParams(query)}`;
  if (stream !== followed) follow((followed = stream));
}
