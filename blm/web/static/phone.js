// Taps into requests. The server draws every button and every sentence, so there is no rule here.

import { follow, forSeat, revision } from "./live.js";
import { SETTLE_MS, ask, lineOf } from "./orders.js";
import { forget, restoreTyping } from "./typing.js";
import { pick, picked, showPicks } from "./views.js";

const MOVED_PX = 12;
const PATIENCE_MS = 12000;

const notice = document.getElementById("notice");
const page = () => document.getElementById("live").firstElementChild;
const unsettled = new Map();
const totalsKey = () => document.getElementById("totals")?.dataset.key;
let buttonsBefore = new Map();
let totalsBefore = totalsKey();
let noticeStands, unanswered, wasWanted;

function tell(message, stands) {
  notice.textContent = message;
  notice.hidden = !message;
  notice.classList.remove("hint");
  noticeStands = stands;
  // Under the score, and never over it.
  if (message) notice.style.top = `${Math.max(0, document.querySelector("header")?.getBoundingClientRect().bottom ?? 0) + 8}px`;
}

// A button that has just appeared, changed or moved takes no tap: it is not the one that the thumb set out for.

function unsettle(button) {
  clearTimeout(unsettled.get(button));
  button.setAttribute("aria-disabled", "true");
  unsettled.set(button, setTimeout(() => unsettled.delete(button) && button.removeAttribute("aria-disabled"), SETTLE_MS));
}

function buttonsInSight() {
  const buttons = [...document.querySelectorAll("#live button:not([data-pick])")].filter((it) => it.offsetParent);
  return new Map(buttons.map((it) => [it, { says: it.textContent + it.dataset.move, box: it.getBoundingClientRect() }]));
}

function unsettleChanged(before) {
  for (const button of unsettled.keys()) button.setAttribute("aria-disabled", "true");
  for (const [button, { says, box }] of buttonsInSight()) {
    const was = before.get(button);
    if (was?.says !== says || Math.hypot(was.box.x - box.x, was.box.y - box.y) > MOVED_PX) unsettle(button);
  }
}

function changing(change) {
  const before = buttonsInSight();
  change();
  unsettleChanged(before);
}

// Requests

async function request(path, body) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  document.body.classList.add("busy");
  try {
    const response = await fetch(forSeat(path), { signal: giveUp.signal, ...(body && post) });
    const answer = await response.json();
    const at = answer.view?.revision ?? revision();
    const { seat } = page().dataset;
    const stands = () => revision() <= at && page().dataset.seat === seat;
    tell(response.ok || answer.question ? "" : answer.message, stands);
    if (!response.ok && !answer.doubt) follow();
    return { ...answer, ok: response.ok };
  } catch {
    // Only until the page is next drawn, which shows what came of it.
    tell(page().dataset.notSent ?? notice.dataset.notSent, () => false);
    follow();
    return null;
  } finally {
    document.body.classList.remove("busy");
  }
}

async function send(order, done) {
  // Sent again under the same name, a move whose answer was lost is neither made twice nor refused.
  const isAgain = unanswered?.move === order.move && unanswered.at === order.at;
  const sending = { ...order, tap: isAgain ? unanswered.tap : String(Math.random()) };
  const answer = await request("/api/move", sending);
  unanswered = answer ? null : sending;
  if (answer?.question) ask(answer.question, (reply) => send({ move: order.move, at: order.at, ...reply }, done));
  if (!answer?.ok) return;
  done();
  if (answer.message) tell(answer.message, () => revision() <= answer.revision);
}

function make(move, done) {
  send({ move, at: revision(), ask: true }, done);
}

async function hint() {
  const answer = await request("/api/hint");
  if (!answer?.ok) return;
  const at = revision();
  tell(answer.advice, () => revision() <= at);
  notice.classList.add("hint");
  const button = [...document.querySelectorAll("[data-move]")].find((it) => it.dataset.move === answer.move && !it.closest(".view[hidden]"));
  const card = button?.closest("[data-when^='card=']")?.dataset.when.slice("card=".length);
  if (card) changing(() => pick({ view: "game", card }));
  button?.closest("details")?.setAttribute("open", "");
  button?.classList.add("hinted");
  button?.scrollIntoView({ block: "nearest" });
}

function tapped(button) {
  const { move, claim, go, pick: choice } = button.dataset;
  if (choice) {
    const [name, value] = choice.split("=");
    const choose = () => pick({ [name]: name !== "view" && picked(name) === value ? "" : value });
    // Putting a card back uncovers Pass, under the same thumb.
    button.closest(".thumb") ? changing(choose) : choose();
    tell("");
  } else if (move) {
    if (button.closest(".dock")) changing(() => pick({ view: "game" }));
    make(move, () => changing(() => pick({ card: "" })));
    unsettle(button);
  } else if (go) changing(() => pick({ view: go }));
  else if ("moveOn" in button.dataset) changing(() => pick({ view: page().dataset.wants || "game" }));
  else if ("hint" in button.dataset) hint();
  else if (claim) request("/api/claim", { seat: Number(claim) }).then((it) => it?.ok && follow());
  else if (button.closest(".dock")) pick({ view: "game" }); // Its form is there.
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (event.target === notice) tell("");
  else if (!button) return;
  else if (unsettled.has(button) || (document.body.classList.contains("busy") && !button.dataset.pick)) event.preventDefault();
  else tapped(button);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  make(lineOf(form), () => {
    forget(form);
    form.closest("details")?.removeAttribute("open");
    if (form.matches(".trade")) pick({ partner: "" });
    document.querySelector(".view:not([hidden])")?.scrollTo(0, 0);
  });
});

// What a tap unfolds may be taller than the room below it.
document.addEventListener("click", (event) => {
  const fold = event.target.closest("summary")?.parentElement;
  if (fold) requestAnimationFrame(() => fold.open && fold.scrollIntoView({ block: "nearest" }));
});

document.addEventListener("new-night", () => tell(""));

document.addEventListener("drawing", () => (buttonsBefore = buttonsInSight()));

document.addEventListener("drawn", () => {
  showPicks();
  // Goals in place of dice are chosen for one period at a time.
  if (totalsKey() !== totalsBefore) pick({ entry: "" });
  totalsBefore = totalsKey();
  restoreTyping();
  unsettleChanged(buttonsBefore);
  if (noticeStands && !noticeStands()) tell("");
  const wanted = Boolean(page().dataset.wants);
  if (wanted && !wasWanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  wasWanted = wanted;
});

// A borrowed page leaves no way back to its hand: not by Back or Forward, nor by waking the device.
function handBack(event) {
  event.preventDefault();
  document.body.classList.remove("asked-for");
  location.replace("/host");
}

if (document.querySelector("[data-hand-back]")) {
  document.addEventListener("click", (event) => event.target.closest("[data-hand-back]") && handBack(event));
  document.addEventListener("visibilitychange", (event) => document.hidden && handBack(event));
  addEventListener("pageshow", (event) => {
    const [{ type }] = performance.getEntriesByType("navigation");
    if (event.persisted || type === "back_forward") handBack(event);
    else document.body.classList.add("asked-for");
  });
}

showPicks();
restoreTyping();
