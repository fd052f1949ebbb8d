// What every page with buttons needs: a form's line of notation, and the one dialog that asks "are you sure?".

// Longer than the gap between two people's taps at the same button, or the two halves of a double tap.
export const SETTLE_MS = 700;

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.setAttribute("aria-labelledby", "question");
let onAnswer;

export function lineOf(form) {
  const given = (it) => it.name.startsWith("word") && it.value && (it.checked || !it.closest(".tick"));
  const word = (field) => {
    if (field.type === "number") return field.valueAsNumber + (field.dataset.unit || "");
    return field.type === "text" ? `"${field.value.replace(/["“”«»]/g, "")}"` : field.value;
  };
  return [...form.querySelectorAll("input, select")].filter(given).map(word).join(" ");
}

// Shows a question that the server has drawn. `answered` gets the fields with which to send the request again.
export function ask(html, answered) {
  onAnswer = answered;
  dialog.innerHTML = html || "";
  for (const button of dialog.querySelectorAll("[data-answer]")) {
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), SETTLE_MS);
  }
  if (!dialog.showModal) dialog.toggleAttribute("open", Boolean(html));
  else if (!html) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

dialog.addEventListener("click", (event) => {
  const button = event.target.closest("[data-answer], [data-dismiss]");
  if (!button || button.hasAttribute("aria-disabled")) return;
  const answered = onAnswer;
  ask();
  if (button.dataset.answer) answered(JSON.parse(button.dataset.answer));
});

document.addEventListener("new-night", () => ask());
