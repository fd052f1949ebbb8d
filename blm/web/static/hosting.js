// Taps and forms into requests, for the lobby and the host's pages. The server draws every button and question.

import { follow } from "./live.js";

const DOUBLE_TAP_MS = 400;
const PATIENCE_MS = 60000;
const NOTICE_MS = 6000;

const content = document.getElementById("live");
const stream = content.firstElementChild.dataset.stream;
const notice = document.getElementById("notice");
const question = document.body.appendChild(document.createElement("dialog"));
question.setAttribute("aria-labelledby", "question");
let queue = Promise.resolve(), noticeTimer, asking, uploaded, lastTap = {};

function tell(message, isRefusal) {
  notice.textContent = message;
  notice.hidden = !message;
  notice.classList.toggle("refusal", Boolean(isRefusal));
  clearTimeout(noticeTimer);
  if (!isRefusal) noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

function ask(html) {
  question.innerHTML = html || "";
  if (!question.showModal) question.toggleAttribute("open", Boolean(html));
  else if (html && !question.open) question.showModal();
  else if (!html) question.close();
}

async function request(path, body, type) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { method: "POST", headers: { "Content-Type": type }, body, signal: giveUp.signal });
    const answer = await response.json();
    tell(answer.message, !response.ok);
    ask(answer.question);
    if (answer.content) content.innerHTML = answer.content;
    if (answer.go) location.assign(answer.go);
    // A stream knows only the cookies that it was opened with, and the answer may have set one.
    else if (stream) follow(stream);
    return response.ok && !answer.question;
  } catch (lost) {
    tell(notice.dataset.notSent, true);
    return false;
  }
}

async function send(source, typed) {
  if (source.hasAttribute("aria-busy")) return false;
  source.setAttribute("aria-busy", "true");
  const isAnswer = question.contains(source);
  const at = content.firstElementChild.dataset.revision;
  const fields = Object.assign({ at }, JSON.parse(source.dataset.fields || "{}"), typed);
  // In turn, so that a rule just typed is in force before Start is heard.
  queue = queue.then(() => request(source.dataset.post, JSON.stringify(fields), "application/json"));
  const made = await queue;
  source.removeAttribute("aria-busy");
  // A form is cleared once it has had its effect, which may be only after a question.
  if (!isAnswer) asking = source;
  if (made && asking.reset) asking.reset();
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
  else if (button.dataset.post) send(button);
  else if (button.dataset.uploadAgain) request(button.dataset.uploadAgain, uploaded, "application/octet-stream");
  else if ("dismiss" in button.dataset) ask();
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

document.addEventListener("new-night", () => {
  ask();
  tell("");
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target, Object.fromEntries(new FormData(event.target)));
});

document.addEventListener("change", async (event) => {
  const { form, files, dataset } = event.target;
  if (dataset.upload && files.length) {
    uploaded = files[0];
    await request(dataset.upload, uploaded, "application/octet-stream");
    event.target.value = "";
  }
  if (form && "atOnce" in form.dataset && !(await send(form, Object.fromEntries(new FormData(form))))) form.reset();
});

if (stream) follow(stream);
