// A radio cannot be unticked, so an optional choice, rating or grid offers to clear itself.

import { announce, followAnswers, setUpEach } from "./form.js";

setUpEach("button[data-clear]", (button) => {
  const question = button.closest("[data-key]");
  const radios = [...question.querySelectorAll("[type=radio]")];
  followAnswers(() => (button.hidden = !radios.some((radio) => radio.checked)));
  button.addEventListener("click", () => {
    for (const radio of radios) radio.checked = false;
    radios.find((radio) => !radio.disabled)?.focus();
    announce("input", radios[0]);
  });
});
