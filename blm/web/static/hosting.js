// Taps and forms into requests, for the lobby and the host's pages. The server draws every button and question.

import { follow, revision } from "./live.js";
import { morph } from "./morph.js";
import { ask, lineOf } from "./orders.js";

const DOUBLE_TAP_MS = 400;
const PATIENCE_MS = 60000;
const NOTICE_MS = 6000;

const content = document.getElementById("live");
const stream = content.firstElementChild.dataset.stream;
const notice = document.getElementById("notice");
let queue = Promise.resolve(), noticeTimer, uploaded, lastTap = {}, draftIsWaiting = false;

function tell(message, isRefusal) {
  notice.textContent = message;
  notice.hidden = !message;
  notice.classList.toggle("refusal", Boolean(isRefusal));
  clearTimeout(noticeTimer);
  if (!isRefusal) noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

async function request(path, body, type, answered) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { method: "POST", headers: { "Content-Type": type }, body, signal: giveUp.signal });
    const answer = await response.json();
    tell(answer.question ? "" : answer.message, !response.ok);
    ask(answer.question, answered);
    if (answer.content && !(draftIsWaiting && answer.echo)) morph(content, answer.content);
    document.dispatchEvent(new Event("answered"));
    if (answer.go) location.assign(answer.go);
    // A stream knows only the cookies that it was opened with, and the answer may have set one.
    else if (stream && !answer.doubt) follow(stream);
    return response.ok && !answer.question;
  } catch (lost) {
    tell(notice.dataset.notSent, true);
    return false;
  }
}

// A button or a form names its own route, or else it is an action, whose line goes to the table.
function submit(source) {
  const { post, fields = "{}", move } = source.dataset;
  if (post) {
    const form = source.elements ? source : source.closest("form[data-draft]");
    const typed = form ? Object.fromEntries(new FormData(form)) : {};
    return send(source, post, { ...JSON.parse(fields), ...typed });
  }
  const order = { move: move || lineOf(source), at: revision() };
  return send(source, "/api/host/move", order, "sure" in source.dataset ? { sure: true } : { ask: true });
}

// A draft is sent as it stands when its turn comes, so that quick typing makes one request and not many.
export function sendDraft(form) {
  if (draftIsWaiting) return;
  draftIsWaiting = true;
  queue = queue.then(() => {
    draftIsWaiting = false;
    return request(form.dataset.draft, JSON.stringify(Object.fromEntries(new FormData(form))), "application/json");
  });
}

async function send(source, path, fields, reply) {
  if (source.hasAttribute("aria-busy")) return false;
  source.setAttribute("aria-busy", "true");
  const body = JSON.stringify({ ...fields, ...reply });
  // In turn, so that a rule just typed is in force before Start is heard.
  queue = queue.then(() => request(path, body, "application/json", (it) => send(source, path, fields, it)));
  const made = await queue;
  source.removeAttribute("aria-busy");
  if (made && source.reset) source.reset();
  if (made && source.closest(".pending")) tell(""); // What came of it is in plain sight.
  return made;
}

// The second half of a double tap would land on whatever the first has put in its place.
function isDoubleTap(event) {
  const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 12;
  const double = event.detail > 0 && near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
  if (!double) lastTap = event;
  return double;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (event.target === notice) tell("");
  else if (!button) return;
  else if (isDoubleTap(event)) event.preventDefault();
  else if (button.dataset.post || button.dataset.move) submit(button);
  else if (button.dataset.uploadAgain) request(button.dataset.uploadAgain, uploaded, "application/octet-stream");
});

// Others' moves redraw what the night is waiting for. A button that is new or has moved takes no tap for a moment.
const places = new WeakMap();
const restless = () => content.querySelectorAll(".pending button, .urgent button");
const placeOf = (button) => `${button.offsetLeft} ${button.offsetTop}`;
document.addEventListener("drawing", () => restless().forEach((button) => places.set(button, placeOf(button))));
document.addEventListener("drawn", () => {
  for (const button of restless()) {
    if (places.get(button) !== placeOf(button)) button.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
  }
});

document.addEventListener("new-night", () => tell(""));

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!event.target.dataset.draft) submit(event.target);
});

document.addEventListener("change", async (event) => {
  const { form, files, dataset } = event.target;
  if (dataset.upload && files.length) {
    uploaded = files[0];
    await request(dataset.upload, uploaded, "application/octet-stream");
    event.target.value = "";
  }
  if (form && "atOnce" in form.dataset && !(await submit(form))) form.reset();
});

if (stream) follow(stream);
