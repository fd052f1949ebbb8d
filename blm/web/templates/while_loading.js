// This comes inside the page, since it is for when the page's other files are slow, or lost on the way.
addEventListener("error", ({ target }) => {
  const file = target.src || target.href;
  if (!file || !/^(SCRIPT|LINK)$/.test(target.tagName)) return;
  const later = () => setTimeout(() => fetch(file).then((it) => it.ok && location.reload(), later), 1000);
  const showOffline = () => (document.getElementById("offline").hidden = false);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", showOffline);
  else showOffline();
  later();
}, true);

// A button can be seen before its script has come. The tap is kept until then.
{
  let tapped;
  const keep = (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    tapped = button;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", keep, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", keep, true);
    if (tapped) tapped.click();
  });
}
