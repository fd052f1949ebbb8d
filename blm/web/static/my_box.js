// My box: every keystroke goes to the server, which keeps it and draws the form again.

import { sendDraft } from "./hosting.js";

const form = document.querySelector("form[data-draft]");
let inHand = form.querySelector("[data-in-hand]");

form.addEventListener("input", (event) => event.target.name && sendDraft(form));

// Once a card is added or taken up, its fields are drawn afresh, perhaps out of sight.
document.addEventListener("answered", () => {
  const fields = form.querySelector("[data-in-hand]");
  if (fields !== inHand) fields.scrollIntoView();
  inHand = fields;
});
