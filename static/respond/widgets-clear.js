// A radio cannot be unticked, so an optional rating, scale or grid offers to clear itself.

import { announceChange } from "./widgets-parts.js";

for (const button of document.querySelectorAll("button[data-clear]")) {
  const question = button.closest("[data-key]");
  const radios = [...question.querySelectorAll("[type=radio]")];
  const refresh = () => (button.hidden = !radios.some((radio) => radio.checked));
  question.addEventListener("input", refresh);
  button.addEventListener("click", () => {
    for (const radio of radios) radio.checked = false;
    radios[0].focus();
    announceChange(radios[0]);
  });
  refresh();
}
