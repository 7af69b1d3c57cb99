// Puts earlier answers into the wording, always as text. As in forms_backend/definition/piping.py.

import { followAnswers, form } from "./form.js";
import { stateOf } from "./logic.js";

function quoted(key, { rules, answers, results }) {
  const answer = answers.get(key) ?? null;
  if (answer === null) return "";
  if (results.has(key)) return results.get(key);
  const { words = [], type } = rules.elements.find((element) => element.key === key);
  const controls = [...form.querySelectorAll(`[data-key="${CSS.escape(key)}"] :checked`)];
  const typed = new FormData(form).get(`${key}.other`)?.trim();
  const say = (part) => {
    const chosen = controls.find((control) => control.value === part);
    if (typed && chosen && "other" in chosen.dataset) return typed;
    return new Map(words).get(part) ?? chosen?.text ?? (type === "datetime" ? part.replace("T", " ") : String(part));
  };
  return [answer].flat().map(say).join(rules.joint);
}

followAnswers(() => {
  const state = stateOf(form);
  for (const place of form.querySelectorAll("[data-answer]")) {
    const text = quoted(place.dataset.answer, state) || "…";
    if (place.textContent !== text) place.textContent = text;
  }
});
