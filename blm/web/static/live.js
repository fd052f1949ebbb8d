// Keep the page current, and say so plainly when that is not possible. This runs on old TVs too: Chrome 76.

import "./awake.js";
import { morph } from "./morph.js";

const SILENCE_MS = 8000; // The server speaks every 3 seconds, so by then the line is dead.
const RETRY_MS = 1000;

const content = document.getElementById("live");
const offline = document.getElementById("offline");
let address, stream, timer;

export function revision() {
  return Number(content.firstElementChild.dataset.revision);
}

// On the host's device a page may be a GM's who has no phone, and each of its requests must say whose.
export function forSeat(path) {
  const url = new URL(path, location.href);
  const seat = new URLSearchParams(location.search).get("for");
  if (seat) url.searchParams.set("for", seat);
  return url.href;
}

export function follow(url = address) {
  address = url;
  letGo();
  // A browser opens only six connections to one machine, and a tab that nobody sees must not hold one.
  if (!url || document.hidden) return;
  stream = new EventSource(forSeat(url));
  stream.onmessage = (event) => {
    const scene = event.lastEventId;
    if (pageFor(scene) !== pageFor(document.body.dataset.scene)) return loadAfresh();
    if (scene !== document.body.dataset.scene) beginNight(scene);
    announce("drawing");
    morph(content, JSON.parse(event.data));
    heard();
    announce("drawn");
  };
  stream.addEventListener("revision", (event) => {
    content.firstElementChild.dataset.revision = event.data;
    heard();
  });
  stream.addEventListener("heartbeat", heard);
  stream.onerror = lost;
  timer = setTimeout(lost, SILENCE_MS);
}

// Every night is shown by the same page, so a rematch needs no reload, which could be lost.
function pageFor(scene) {
  return scene.replace(/^night \d+/, "night");
}

function beginNight(scene) {
  document.body.dataset.scene = scene;
  announce("new-night");
  content.textContent = "";
}

// The timer outlives only a reload that has come to nothing, and the next message then starts another.
function loadAfresh() {
  fallBehind();
  timer = setTimeout(lost, SILENCE_MS);
  location.reload();
}

function announce(name) {
  content.dispatchEvent(new Event(name, { bubbles: true }));
}

function heard() {
  offline.hidden = true;
  content.classList.remove("behind");
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE_MS);
}

function lost() {
  if (!address) return;
  offline.hidden = false;
  letGo();
  timer = setTimeout(() => follow(), RETRY_MS);
}

function letGo() {
  clearTimeout(timer);
  if (!stream) return;
  stream.onerror = null; // After Back, WebKit reports an error even on a stream that has been closed.
  stream.close();
}

// The page is dimmed until the server is next heard from.
function fallBehind() {
  letGo();
  offline.hidden = true; // WebKit cuts the stream as soon as a link is followed, which is no loss of the line.
  if (address) content.classList.add("behind");
}

addEventListener("offline", lost);
// A locked phone stops its timers, and may lose the line without being told. So does a page kept for Back.
document.addEventListener("visibilitychange", () => (document.hidden ? fallBehind() : follow()));
addEventListener("pagehide", fallBehind);
addEventListener("pageshow", (event) => event.persisted && follow());
