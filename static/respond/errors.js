// Shows a refusal in the page as it stands. Replacing the page would lose chosen files and passwords.

import { announce, controlsIn, form, setHidden, sheet } from "./form.js";

const currentSummary = () => document.querySelector("main > .summary[tabindex]");
const questionOf = (item) => form.querySelector(`[data-key="${CSS.escape(item.dataset.about)}"]`);

export function clearErrors(part = form) {
  currentSummary()?.remove();
  for (const question of part.querySelectorAll(".has-error")) setError(question, "");
}

export function showRefusal(reply) {
  showReport(reply);
  focusSummary();
}

export function showReport({ status, page }) {
  for (const { name, value } of page.querySelectorAll("[name=_token], [name=_revision]")) setHidden(name, value);
  page.querySelectorAll("[data-seats]").forEach(showSeats);
  const summary = page.querySelector(".summary[autofocus]") ?? summaryOfNotice(status, page);
  clearErrors();
  for (const note of summary.querySelectorAll(".page-replaced")) note.remove();
  document.getElementById(summary.querySelector("h2").id)?.parentElement.remove();
  sheet.insertBefore(summary, form);
  for (const item of summary.querySelectorAll("[data-about]")) {
    const question = questionOf(item);
    if (question) setError(question, item.lastElementChild.textContent);
  }
}

function showSeats(fresh) {
  const shown = document.querySelector(`[data-seats="${CSS.escape(fresh.dataset.seats)}"]`);
  if (!shown) return;
  const [control, told] = [shown, fresh].map((seats) => seats.closest(".choice")?.control ?? seats);
  shown.textContent = fresh.textContent;
  // What is chosen stays enabled, or it would be left out of the next send in silence.
  control.disabled = told.disabled && !(control.checked || control.selected);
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
  const reason = page.querySelector("main h1");
  if (status === 413) text.textContent = text.dataset.tooLarge;
  else if (reason) text.textContent = `${reason.textContent} · ${reason.nextElementSibling?.textContent ?? ""}`;
  return summary;
}

function setError(question, message) {
  const id = `error-${question.dataset.key}`;
  document.getElementById(id)?.remove();
  // A repeating group holds other questions, which have their own errors.
  const isOwn = (part) => part.closest("[data-key]") === question;
  const own = (selector) => [...question.querySelectorAll(selector)].find(isOwn);
  question.classList.toggle("has-error", Boolean(message));
  if (message) {
    const note = Object.assign(document.createElement("p"), { id, className: "error", textContent: message });
    (own(".help") ?? own(".question-label, .choice") ?? question).after(note);
  }
  for (const control of controlsIn(question).filter(isOwn)) {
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
