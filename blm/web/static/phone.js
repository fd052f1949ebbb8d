// Taps into requests. The server draws every button and every sentence, so there is no rule here.

import { follow, forSeat, revision } from "./live.js";
import { forget, restoreTyping } from "./typing.js";
import { pick, picked, showPicks } from "./views.js";

// Longer than the gap between two people's taps at the same button, or the two halves of a double tap.
const SETTLE_MS = 700;
const MOVED_PX = 12;
const PATIENCE_MS = 12000;

const notice = document.getElementById("notice");
const page = () => document.getElementById("live").firstElementChild;
const unsettled = new Map();
const totalsKey = () => document.getElementById("totals")?.dataset.key;
let buttonsBefore = new Map();
let totalsBefore = totalsKey();
let noticeStands, unanswered, onYes, wasWanted;

// Telling and asking

function tell(message, stands) {
  notice.textContent = message;
  notice.hidden = !message;
  noticeStands = stands;
  // Under the score, and never over it.
  if (message) notice.style.top = `${Math.max(0, document.querySelector("header")?.getBoundingClientRect().bottom ?? 0) + 8}px`;
}

// With `same`, the question is whether a result is another game, and each that it may be instead is an answer.
function ask(question, action, same = []) {
  const dialog = document.querySelector("dialog");
  onYes = action;
  if (question) {
    dialog.querySelector("p").textContent = question;
    dialog.querySelector(".same").replaceChildren(...same.map(sameGameButton));
    dialog.querySelector(".yes-or-no").hidden = same.length > 0;
    dialog.querySelector(".another").hidden = !same.length;
    dialog.querySelectorAll("button:not(.quiet)").forEach(unsettle);
  }
  if (!dialog.showModal) dialog.toggleAttribute("open", Boolean(question));
  else if (question) dialog.showModal();
  else dialog.close();
}

function sameGameButton({ id, label }) {
  const button = document.createElement("button");
  button.textContent = label;
  Object.assign(button.dataset, { answer: "same", game: id });
  return button;
}

// A button that has just appeared, changed or moved takes no tap: it is not the one that the thumb set out for.

function unsettle(button) {
  clearTimeout(unsettled.get(button));
  button.setAttribute("aria-disabled", "true");
  unsettled.set(button, setTimeout(() => unsettled.delete(button) && button.removeAttribute("aria-disabled"), SETTLE_MS));
}

function buttonsInSight() {
  const buttons = [...document.querySelectorAll("button:not([data-pick])")].filter((it) => it.offsetParent);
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
    tell(response.ok || answer.doubt ? "" : answer.message, () => revision() <= at);
    if (!response.ok) follow();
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

async function send(move, at, done, reply = { ask: true }) {
  // Sent again under the same name, a move whose answer was lost is neither made twice nor refused.
  const tap = unanswered?.move === move && unanswered.at === at ? unanswered.tap : String(Math.random());
  const answer = await request("/api/move", { move, at, tap, ...reply });
  unanswered = answer ? null : { move, at, tap };
  if (answer?.doubt) ask(answer.message, (game) => answerDoubt(move, at, done, answer.same, game), answer.same);
  else if (answer?.ok) done();
  return answer?.ok;
}

async function answerDoubt(move, at, done, same, game) {
  const chosen = same?.find((it) => it.id === Number(game));
  if (!chosen) send(move, at, done, { sure: true });
  else if (await send(move, at, done, { same: chosen.id })) {
    const now = revision();
    tell(chosen.message, () => revision() <= now);
  }
}

function make(move, question, done) {
  const at = revision();
  if (question) ask(question, () => send(move, at, done));
  else send(move, at, done);
}

async function hint() {
  const answer = await request("/api/hint");
  if (!answer?.ok) return;
  const at = revision();
  tell(answer.advice, () => revision() <= at);
  const button = [...document.querySelectorAll("[data-move]")].find((it) => it.dataset.move === answer.move && !it.closest(".view[hidden]"));
  const card = button?.closest("[data-when^='card=']")?.dataset.when.slice("card=".length);
  if (card) changing(() => pick({ view: "game", card }));
  button?.closest("details")?.setAttribute("open", "");
  button?.classList.add("hinted");
  button?.scrollIntoView({ block: "nearest" });
}

function moveOf(form) {
  const given = (field) => field.name.startsWith("word") && field.value && (field.checked || !field.closest(".tick"));
  const word = (field) => {
    if (field.type === "number") return field.valueAsNumber + (field.dataset.unit ?? "");
    return field.type === "text" ? `"${field.value.replace(/["“”«»]/g, "")}"` : field.value;
  };
  return [...form.querySelectorAll("input, select")].filter(given).map(word).join(" ");
}

function tapped(button) {
  const { move, ask: question, claim, answer, go, pick: choice } = button.dataset;
  if (choice) {
    const [name, value] = choice.split("=");
    const choose = () => pick({ [name]: name !== "view" && picked(name) === value ? "" : value });
    // Putting a card back uncovers Pass, under the same thumb.
    button.closest(".thumb") ? changing(choose) : choose();
    tell("");
  } else if (move) {
    if (button.closest(".dock")) changing(() => pick({ view: "game" }));
    make(move, question, () => changing(() => pick({ card: "" })));
    if (!question) unsettle(button);
  } else if (answer) {
    const action = onYes;
    changing(() => ask());
    if (answer !== "no") action(button.dataset.game);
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
  make(moveOf(form), form.dataset.ask, () => {
    forget(form);
    form.closest("details")?.removeAttribute("open");
    if (form.matches(".trade")) pick({ partner: "" });
    document.querySelector(".view:not([hidden])")?.scrollTo(0, 0);
  });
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
