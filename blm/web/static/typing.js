// What is typed outlasts its form: one that closes for a while, or a reload, comes back as it was left.

const names = new WeakMap();

function nameOf(form) {
  return `${document.body.dataset.scene} ${form.closest("[data-seat]").dataset.seat} ${form.dataset.key}`;
}

function fieldsOf(form) {
  return [...form.querySelectorAll("input[data-key], select[data-key]")];
}

function isTick(field) {
  return field.type === "checkbox" || field.type === "radio";
}

// A browser that blocks storage throws on any use of it, and must still be able to play.
// A borrowed page keeps nothing, since a ticked card is a secret.
function storage() {
  if (document.querySelector("[data-hand-back]")) return null;
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

export function restoreTyping() {
  for (const form of document.forms) {
    if (names.has(form)) continue;
    names.set(form, nameOf(form));
    const typed = JSON.parse(storage()?.getItem(nameOf(form)) ?? "{}");
    for (const field of fieldsOf(form)) {
      if (field.dataset.key in typed) field[isTick(field) ? "checked" : "value"] = typed[field.dataset.key];
    }
  }
}

export function forget(form) {
  form.reset();
  storage()?.removeItem(names.get(form));
}

document.addEventListener("input", ({ target: { form } }) => {
  const typed = fieldsOf(form).map((field) => [field.dataset.key, isTick(field) ? field.checked : field.value]);
  storage()?.setItem(names.get(form), JSON.stringify(Object.fromEntries(typed)));
});
