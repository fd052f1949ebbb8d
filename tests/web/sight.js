// Measures every word and picture on the page, for sight.py.
({ scrolls, smallest }) => {
  const faults = new Set(), seen = [], inked = [], SLACK = 1.5;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".unseen");

  // A line's box is taller than its letters, so only the letters' band counts.
  const letters = (box) => ({
    left: box.left, right: box.right, top: box.top + box.height * 0.2, bottom: box.bottom - box.height * 0.2,
  });

  function isCut(box, element) {
    let reachable = false;
    const leaves = (frame) =>
      box.left < frame.left - SLACK || box.right > frame.right + SLACK ||
      (!reachable && (box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK));
    for (let it = element; it !== document.documentElement; it = it.parentElement) {
      const style = getComputedStyle(it);
      if (scrolls && /auto|scroll/.test(style.overflowY)) reachable = true;
      if (style.overflow !== "visible" && leaves(it.getBoundingClientRect())) return true;
      if (style.position === "fixed") break;
      if (it === document.body && scrolls) reachable = true;
    }
    return leaves({ left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight });
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement, text = node.data.trim();
    if (!text || !isShown(element) || element.closest("option, textarea")) continue;
    let whole = true;
    for (const word of node.data.matchAll(/[^\s\-–/…]+/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()].filter((box) => box.width).map(letters);
      if (boxes.some((box) => box.top > boxes[0].bottom)) faults.add(`broken: ${word[0]}`);
      if (boxes.some((box) => isCut(box, element))) whole = false;
      else inked.push(...boxes.map((box) => ({ box, node, text })));
    }
    whole ? seen.push(text) : faults.add(`cut off: ${text}`);
    if (parseFloat(getComputedStyle(element).fontSize) < smallest) faults.add(`too small: ${text}`);
  }

  for (const picture of document.querySelectorAll("img")) {
    if (!isShown(picture)) continue;
    const box = picture.getBoundingClientRect(), text = picture.getAttribute("src");
    isCut(box, picture.parentElement) ? faults.add(`cut off: ${text}`) : inked.push({ box, node: picture, text });
  }

  // What scrolls may rightly pass under a fixed bar.
  if (!scrolls) {
    inked.forEach((one, at) => inked.slice(at + 1).forEach((other) => {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (one.node !== other.node && across > SLACK && down > SLACK) faults.add(`overlap: ${one.text} / ${other.text}`);
    }));
  }
  return { faults: [...faults], seen };
}
