// Taps into requests. The server draws every button, so there is no rule here.

import { follow, forSeat, revision } from "./live.js";

const STREAM = "/api/events/phone";
// An answer can come back between the two halves of a double tap, with a new button under the thumb.
const DOUBLE_TAP_MS = 450;
const PATIENCE_MS = 12000;

const notice = document.getElementById("notice");
let noticeRevision, wasMyTurn;

function tell(message, at) {
  notice.textContent = message;
  notice.hidden = !message;
  noticeRevision = at;
}

async function ask(path, body) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(forSeat(path), { signal: giveUp.signal, ...(body && post) });
    const answer = await response.json();
    tell(answer.message ?? "", answer.view?.revision ?? revision());
    if (!response.ok) follow();
    return response.ok;
  } catch {
    tell(notice.dataset.notSent, revision());
    follow();
    return false;
  }
}

async function once(action) {
  if (document.body.classList.contains("busy")) return;
  document.body.classList.add("busy");
  await Promise.all([action(), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
  document.body.classList.remove("busy");
}

function send(move) {
  return ask("/api/move", { move, at: revision() });
}

function moveOf(form) {
  const given = (field) => field.name.startsWith("word") && field.value && (field.checked || !field.closest(".tick"));
  return [...form.querySelectorAll("input, select")]
    .filter(given)
    .map((field) => field.value + (field.dataset.unit ?? ""))
    .join(" ");
}

document.addEventListener("click", (event) => {
  const { move, claim, hint, partner } = event.target.closest("button")?.dataset ?? {};
  if (move) once(() => send(move));
  else if (claim) once(async () => (await ask("/api/claim", { seat: Number(claim) })) && follow());
  else if (hint !== undefined) once(() => ask("/api/hint"));
  else if (partner !== undefined) follow(partner ? `${STREAM}?partner=${partner}` : STREAM);
  else if (event.target === notice) tell("");
  else if (event.target.matches(".cue")) scrollTo(0, 0);
});

// A borrowed page leaves no way back to its hand: not by the Back button, nor by waking the device.
function handBack(event) {
  event.preventDefault();
  document.body.hidden = true;
  location.replace("/host");
}

if (document.querySelector("[data-hand-back]")) {
  document.addEventListener("click", (event) => event.target.closest("[data-hand-back]") && handBack(event));
  document.addEventListener("visibilitychange", (event) => document.hidden && handBack(event));
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  once(async () => {
    if (!(await send(moveOf(form)))) return;
    form.reset();
    form.closest("details")?.removeAttribute("open");
    if (form.matches(".trade")) follow(STREAM);
    scrollTo(0, 0);
  });
});

document.addEventListener("drawn", () => {
  if (revision() > noticeRevision) tell("");
  const myTurn = Boolean(document.querySelector(".cue.yours"));
  if (myTurn && !wasMyTurn) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    if (document.querySelector(".in-game .hand")?.getBoundingClientRect().bottom < 0) scrollTo(0, 0);
  }
  wasMyTurn = myTurn;
});

follow(STREAM);
