// The message box: Enter sends, the box grows with its text, and unsent text survives a reload.

const form = document.querySelector("[data-composer]");
const box = form.elements.text;
const draftKey = () => `unsent:${location.pathname}`;

export function setText(text) {
  box.value = text;
  box.dispatchEvent(new Event("input"));
}

function objection() {
  if (!box.value.trim() && !form.elements.attachment) return box.dataset.empty;
  return [...box.value].length > Number(box.dataset.longest) ? box.dataset.tooLong : "";
}

box.addEventListener("input", () => {
  box.style.height = "auto";
  if (box.value) box.style.height = `${box.scrollHeight}px`;
  sessionStorage.setItem(draftKey(), box.value.slice(0, 10 * Number(box.dataset.longest)));
});

form.addEventListener("chat:moved", () => setText(box.value));

form.addEventListener("input", () => {
  const refusal = document.getElementById("refusal");
  if (refusal.textContent === box.dataset.empty) refusal.textContent = "";
});

box.addEventListener("keydown", (event) => {
  // An input method uses Enter to pick a candidate. Safari reports that only by keyCode 229.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || event.shiftKey || composing || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  form.requestSubmit();
});

// In the capture phase, so that a refused message never reaches htmx.
document.addEventListener("submit", (event) => {
  if (event.target !== form) return;
  document.getElementById("refusal").textContent = objection();
  if (objection()) {
    event.preventDefault();
    event.stopPropagation();
  } else if (form.method === "post") {
    sessionStorage.removeItem(draftKey());
  }
}, true);

document.addEventListener("click", (event) => {
  const example = event.target.closest("[data-example]");
  if (!example) return;
  setText(example.dataset.example);
  box.focus();
});

setText(box.value || sessionStorage.getItem(draftKey()) || "");
