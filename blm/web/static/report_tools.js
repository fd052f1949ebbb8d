// Copy the recap. Browsers keep their newer way of copying from plain HTTP, so this selects it and uses the old one.

const button = document.getElementById("copy");
const recap = document.getElementById("recap");

if (button) {
  button.addEventListener("click", () => {
    recap.hidden = false;
    recap.focus();
    recap.setSelectionRange(0, recap.value.length);
    const { copied, selected } = button.dataset;
    document.getElementById("copied").textContent = document.execCommand("copy") ? copied : selected;
  });
}
