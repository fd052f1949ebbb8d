// Keep the page current, and say so plainly when that is not possible. This runs on old TVs too: Chrome 76.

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
    // The lobby has given way to a night, or one night to the next.
    if (event.lastEventId !== document.body.dataset.scene) return location.reload();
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

function announce(name) {
  content.dispatchEvent(new Event(name, { bubbles: true }));
}

function heard() {
  offline.hidden = true;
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
  if (stream) stream.close();
}

addEventListener("offline", lost);
// Also because a locked phone stops its timers, and may lose the line without being told.
document.addEventListener("visibilitychange", () => follow());
