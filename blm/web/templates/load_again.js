// This comes inside the page, since it is for when the page's other files are lost on the way.
addEventListener("error", ({ target }) => {
  const file = target.src || target.href;
  if (!file || !/^(SCRIPT|LINK)$/.test(target.tagName)) return;
  const later = () => setTimeout(() => fetch(file).then((it) => it.ok && location.reload(), later), 1000);
  const showOffline = () => (document.getElementById("offline").hidden = false);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", showOffline);
  else showOffline();
  later();
}, true);
