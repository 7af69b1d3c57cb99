// Good news leaves by itself. A failure stays until it is dismissed or the next request starts.

const SUCCESS_MS = 5000;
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
document.addEventListener("click", (event) => event.target.closest("[data-dismiss]")?.closest(".toast").remove());

for (const toast of toasts.querySelectorAll(".success")) setTimeout(() => toast.remove(), SUCCESS_MS);
