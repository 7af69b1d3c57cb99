// Comforts only: the form works without this script.

const form = document.querySelector("form");
const send = document.querySelector(".send");

// Browsers ignore autofocus inside another site's frame.
document.querySelector(".summary[autofocus]")?.focus();

// A plain jump would leave the label and the error above the top of the screen.
for (const link of document.querySelectorAll(".summary a")) {
  link.addEventListener("click", (event) => {
    const control = document.getElementById(link.getAttribute("href").slice(1));
    event.preventDefault();
    control.closest(".question").scrollIntoView({ block: "center" });
    control.focus({ preventScroll: true });
  });
}

// The Enter that picks a candidate in an input method must not send the form. Safari marks it only by keyCode 229.
let isPickingCandidate = false;
document.addEventListener("keydown", (event) => {
  isPickingCandidate = event.key === "Enter" && (event.isComposing || event.keyCode === 229);
  setTimeout(() => (isPickingCandidate = false));
});

// The button stays usable while it shows progress: on a stalled connection, sending again is safe.
form.addEventListener("submit", (event) => {
  if (isPickingCandidate) event.preventDefault();
  else send.classList.add("sending");
});
addEventListener("pageshow", () => send?.classList.remove("sending"));

// In the owner's preview. Unlike scrollIntoView, this leaves the page around the frame where it is.
const changed = document.querySelector(".changed")?.getBoundingClientRect();
if (changed?.bottom > innerHeight) scrollBy(0, changed.top - innerHeight / 3);
