// Shows a refusal in the page as it stands. Replacing the page would lose chosen files and passwords.

import { announce, controlsIn, form, sheet } from "./form.js";

const currentSummary = () => document.querySelector("main > .summary[tabindex]");
const questionOf = (item) => form.querySelector(`[data-key="${CSS.escape(item.dataset.about)}"]`);

export function clearErrors(part = form) {
  currentSummary()?.remove();
  for (const question of part.querySelectorAll(".has-error")) setError(question, "");
}

export function showRefusal({ status, page }) {
  const summary = page.querySelector(".summary[autofocus]") ?? summaryOfNotice(status, page);
  clearErrors();
  summary.querySelector(".passwords-cleared")?.remove();
  document.getElementById(summary.querySelector("h2").id)?.parentElement.remove();
  sheet.insertBefore(summary, form);
  for (const item of summary.querySelectorAll("[data-about]")) {
    const question = questionOf(item);
    if (question) setError(question, item.lastElementChild.textContent);
  }
  focusSummary();
}

export function focusSummary() {
  const first = form.querySelector(".has-error");
  if (first) announce("reveal", first);
  currentSummary()?.focus();
}

// The reply is not the form: a notice of ours, or a proxy's own page.
function summaryOfNotice(status, page) {
  const summary = document.getElementById("not-sent").content.firstElementChild.cloneNode(true);
  const text = summary.querySelector("p");
  const reason = page.querySelector(".outcome h1");
  if (status === 413) text.textContent = text.dataset.tooLarge;
  else if (reason) text.textContent = `${reason.textContent} · ${reason.nextElementSibling?.textContent ?? ""}`;
  return summary;
}

function setError(question, message) {
  const id = `error-${question.dataset.key}`;
  document.getElementById(id)?.remove();
  question.classList.toggle("has-error", Boolean(message));
  if (message) {
    const note = Object.assign(document.createElement("p"), { id, className: "error", textContent: message });
    (question.querySelector(".help") ?? question.querySelector(".question-label, .choice") ?? question).after(note);
  }
  for (const control of controlsIn(question)) {
    const others = (control.getAttribute("aria-describedby") ?? "").split(" ").filter((other) => other !== id);
    control.setAttribute("aria-describedby", [...others, message ? id : ""].join(" ").trim());
    control.setAttribute("aria-invalid", Boolean(message));
  }
}

// A plain jump would not change page, and would leave the label and the error above the top of the screen.
document.addEventListener("click", (event) => {
  const item = event.target.closest("[data-about] a")?.parentElement;
  const question = item && questionOf(item);
  if (!question) return;
  event.preventDefault();
  announce("reveal", question);
  question.scrollIntoView({ block: "center" });
  document.getElementById(`f-${item.dataset.about}`)?.focus({ preventScroll: true });
});
