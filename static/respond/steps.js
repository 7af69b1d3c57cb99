// One question at a time. pages.js turns the screens; this keeps the keyboard in the question.

import { controlsIn, form } from "./form.js";

function focusIn(question) {
  const controls = question ? controlsIn(question).filter((control) => control.offsetParent && !control.disabled) : [];
  (controls.find((control) => control.checked) ?? controls[0])?.focus();
}

// Where text comes first, the focus stays above it, so that it is read out.
const firstShown = () => form.querySelector(".page:not(.away) [data-key]:not([hidden], [data-type=hidden])");
form.addEventListener("turned", () => queueMicrotask(() => focusIn(firstShown())));

// A list of one error only repeats what stands beside the question. It is still read out.
form.addEventListener("reveal", ({ target }) => {
  const summary = document.querySelector("main > .summary[tabindex]");
  if (summary?.querySelectorAll("li, p").length !== 1 || !summary.querySelector("li a")) return;
  summary.classList.add("visually-hidden");
  summary.querySelector("a").tabIndex = -1;
  queueMicrotask(() => focusIn(target));
});

// In a long answer, Enter starts a new line.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || !event.target.matches("textarea")) return;
  form.querySelector(".actions .send:not([hidden])").click();
});
