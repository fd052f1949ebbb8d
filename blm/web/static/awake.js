// Keep the screen on, or the TV would blank and the laptop sleep once everyone is on phones.
// Over plain HTTP a browser allows it only on loopback, which is where the host's pages open.

let lock;

async function stayAwake() {
  if (!navigator.wakeLock || document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
}

// The lock is lost whenever the page is hidden, and WebKit gives the first one only on a tap.
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake);
stayAwake();
