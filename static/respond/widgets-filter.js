// A search box above a long list of radios or checkboxes.

import { setUpEach } from "./form.js";
import { make, matches } from "./widgets-parts.js";

setUpEach("[data-filter]", (list) => {
  const { filter, none } = list.dataset;
  const box = make("input", { type: "search", class: "filter", placeholder: filter, "aria-label": filter, autocomplete: "off" });
  const status = make("p", { class: "no-match", role: "status" });
  const choices = [...list.children];
  list.before(box);
  list.after(status);

  box.addEventListener("input", () => {
    // "Other" stays, for whoever does not find what they look for.
    for (const choice of choices) choice.hidden = !matches(choice.textContent, box.value) && !choice.querySelector("[data-other]");
    status.textContent = choices.every((choice) => choice.hidden) ? none : "";
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault(); // it would send the form
  });
});
