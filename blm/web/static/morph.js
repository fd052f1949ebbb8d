// Bring part of the page into line with new HTML, in place. What is typed, ticked, open or in focus stays so,
// and only what is really new is animated or read aloud. An element sent with data-keep stays as the page has it.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function identity(node) {
  return `${node.nodeName} ${(node.dataset && node.dataset.key) || ""}`;
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = identity(node);
    spare.has(key) ? spare.get(key).push(node) : spare.set(key, [node]);
  }
  const children = [...wanted.childNodes].map((fresh) => {
    const kept = (spare.get(identity(fresh)) || []).shift();
    if (kept && !kept.isEqualNode(fresh)) update(kept, fresh);
    return kept || fresh;
  });
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());

  // Moving an element would cost it its focus, so the text between elements is what gives way.
  let place = parent.firstChild;
  for (const child of children) {
    while (place && place !== child && isText(place) && !isText(child)) place = place.nextSibling;
    if (place === child) place = place.nextSibling;
    else parent.insertBefore(child, place);
  }
}

function isText(node) {
  return node.nodeType === Node.TEXT_NODE;
}

function update(node, fresh) {
  if (isText(node)) {
    node.data = fresh.data;
    return;
  }
  if (fresh.hasAttribute("data-keep")) return;
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    value === null ? node.removeAttribute(name) : node.setAttribute(name, value);
  }
  morphChildren(node, fresh);
}
