// Keep the page current, and say so plainly when that is not possible.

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
  if (stream) stream.close();
  stream = new EventSource(forSeat(url));
  stream.onmessage = (event) => {
    // The lobby has given way to a night, or one night to the next.
    if (event.lastEventId !== document.body.dataset.scene) return location.reload();
    morph(content, JSON.parse(event.data));
    heard();
    content.dispatchEvent(new Event("drawn", { bubbles: true }));
  };
  stream.addEventListener("heartbeat", heard);
  stream.onerror = lost;
  after(SILENCE_MS, lost);
}

function heard() {
  offline.hidden = true;
  after(SILENCE_MS, lost);
}

function lost() {
  offline.hidden = false;
  stream.close();
  after(RETRY_MS, () => follow());
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

addEventListener("offline", lost);
// A locked phone stops its timers, and may lose the line without being told.
document.addEventListener("visibilitychange", () => document.hidden || follow());
