// Keep the screen on, or the TV would blank and the laptop sleep once everyone is on phones.
// Over plain HTTP a browser allows it only on loopback, which is where the host's pages open.

function stayAwake() {
  // The lock is lost whenever the page is hidden, and a laptop that is short of battery may refuse it.
  if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
