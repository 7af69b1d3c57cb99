// Good news leaves by itself. A failure stays until it is dismissed or the next request starts.

import { keepFocus } from "./focus.js";

const SUCCESS_MS = 5000;
const SETTLED_MS = 500;
const FAILURES = { 0: "offline", 403: "forbidden", 404: "missing", 413: "tooLarge" };

const toasts = document.getElementById("toasts");
const template = document.getElementById("failure-toast");
const failure = template.content.firstElementChild.cloneNode(true);

function showFailure({ detail }) {
  failure.querySelector("p").textContent = template.dataset[FAILURES[detail.xhr.status] ?? "failed"];
  // An open dialog covers the rest of the page, toasts included.
  (document.querySelector("dialog[open]") ?? toasts).append(failure);
}

for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, showFailure);
}
document.addEventListener("htmx:beforeRequest", () => failure.remove());

function dismiss(toast) {
  toast.remove();
  keepFocus();
}
document.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && dismiss(target.closest(".toast")));
document.addEventListener("keydown", ({ key }) => key === "Escape" && [...toasts.children].forEach(dismiss));

function removeLater(toast) {
  setTimeout(() => (toast.matches(":hover, :focus-within") ? removeLater(toast) : toast.remove()), SUCCESS_MS);
}
toasts.querySelectorAll(".success").forEach(removeLater);

// Screen readers announce a change to a live region, but not what it held when the page loaded.
setTimeout(() => toasts.querySelector("p")?.append(" "), SETTLED_MS);
